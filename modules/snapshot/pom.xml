<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.orrery</groupId>
    <artifactId>orrery-parent</artifactId>
    <version>${revision}</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>orrery-snapshot</artifactId>
  <description>Rollback, checksums and saved games.</description>

  <properties>
    <module.name>dev.orrery.snapshot</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-scene</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Fuzzes the reader of saved games. Findings and the corpus go to the build directory's fuzz folder. -->
    <profile>
      <id>fuzz-saves</id>
      <properties>
        <fuzz.seconds>120</fuzz.seconds>
        <fuzz.target>SaveFuzzer</fuzz.target>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.5.0</version>
            <executions>
              <execution>
                <id>fuzz</id>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <workingDirectory>${project.build.directory}/fuzz</workingDirectory>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>
                    -Dguice_bytecode_gen_option=DISABLED -classpath %classpath
                    com.code_intelligence.jazzer.Jazzer --target_class=dev.orrery.snapshot.${fuzz.target}
                    --instrumentation_includes=dev.orrery.snapshot.**:dev.orrery.scene.**
                    -max_total_time=${fuzz.seconds} -timeout=10 . ../test-classes/v1 ../test-classes/v2
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!--
      Mutation tests of world-core and component-managers. Each is tested largely from the modules that build on it, so PIT runs
      here, where the tests of all three can share one class path. The reports go to the build directory's pit-reports folder.
    -->
    <profile>
      <id>mutation</id>
      <properties>
        <pit.classes>dev.orrery.world.*,dev.orrery.managers.*</pit.classes>
        <pit.tests>dev.orrery.*Test</pit.tests>
      </properties>
      <dependencies>
        <!-- crossModule reaches direct dependencies only. -->
        <dependency>
          <groupId>dev.orrery</groupId>
          <artifactId>orrery-world-core</artifactId>
        </dependency>
        <dependency>
          <groupId>dev.orrery</groupId>
          <artifactId>orrery-component-managers</artifactId>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
            <configuration>
              <crossModule>true</crossModule>
              <targetClasses>${pit.classes}</targetClasses>
              <targetTests>${pit.tests}</targetTests>
              <additionalClasspathElements>
                <element>${project.basedir}/../../world-core/target/test-classes</element>
                <element>${project.basedir}/../../component-managers/target/test-classes</element>
              </additionalClasspathElements>
              <!-- These are slow, and would run again for most mutants. -->
              <excludedTestClasses>*.AllocationTest,*.ModelTest,*.QueryModelTest,*.ReplayPropertiesTest,*.SoakTest</excludedTestClasses>
              <parseSurefireArgLine>false</parseSurefireArgLine>
              <!-- PIT starts a JVM for each class and after each timeout, so these favor a quick start. -->
              <jvmArgs>
                <arg>-XX:TieredStopAtLevel=1</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-Dguice_bytecode_gen_option=DISABLED</arg>
                <arg>-Djoml.nounsafe=true</arg>
              </jvmArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
