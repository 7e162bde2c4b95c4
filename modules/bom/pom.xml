<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: a project that imports this must not receive our versions of JUnit and the like. -->
  <groupId>dev.orrery</groupId>
  <artifactId>orrery-bom</artifactId>
  <version>${revision}</version>
  <packaging>pom</packaging>
  <description>One version for all of Orrery's artifacts.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-world-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-component-managers</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-draw</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-libgdx</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-scene</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-snapshot</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-spatial</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-physics</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.orrery</groupId>
        <artifactId>orrery-editor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <!-- A game that lists Guice before Orrery would otherwise get the far older Guava that Guice asks for. -->
      <dependency>
        <groupId>com.google.inject</groupId>
        <artifactId>guice</artifactId>
        <version>7.0.0</version>
      </dependency>
      <dependency>
        <groupId>com.google.guava</groupId>
        <artifactId>guava</artifactId>
        <version>33.8.0-jre</version>
      </dependency>
      <!-- The parent's version does not reach a game, which would get libGDX's older one: that warns on JDK 25. -->
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>3.4.1</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Writes the version from .mvn/maven.config into the pom that is installed. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.3</version>
        <configuration>
          <flattenMode>resolveCiFriendliesOnly</flattenMode>
          <updatePomFile>true</updatePomFile>
          <outputDirectory>${project.build.directory}</outputDirectory>
        </configuration>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
