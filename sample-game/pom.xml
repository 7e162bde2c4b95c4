<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.orrery</groupId>
    <artifactId>orrery-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>orrery-sample-game</artifactId>
  <description>An asteroids game that uses only the public API.</description>

  <properties>
    <forkCount>1</forkCount>
    <module.name>dev.orrery.sample</module.name>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <game.jar>${project.build.directory}/sample-game.jar</game.jar>
    <!-- ArchUnit brings SLF4J, which would warn that it has no back end. -->
    <argLine>-Dslf4j.internal.verbosity=ERROR</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-libgdx</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-scene</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-snapshot</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-spatial</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-gameplay</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-physics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-editor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-launcher</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.orrery</groupId>
              <artifactId>orrery-processor</artifactId>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${game.jar}</outputFile>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/versions/*/module-info.class</exclude>
                    <exclude>META-INF/INDEX.LIST</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <!-- DiscoveryModule finds the generated registrations as services. -->
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.orrery.sample.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <!-- With these two, LWJGL starts without warnings on JDK 25. -->
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Starts the game as soon as its jar is built. -->
      <id>play</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.1</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <arguments>
                    <argument>-jar</argument>
                    <argument>${game.jar}</argument>
                    <argument>play</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
