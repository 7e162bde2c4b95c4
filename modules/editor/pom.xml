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

  <artifactId>orrery-editor</artifactId>
  <description>A scene editor for any Orrery game.</description>

  <properties>
    <forkCount>1</forkCount>
    <module.name>dev.orrery.editor</module.name>
    <!-- AssertJ Swing reads a private field of TimerTask. -->
    <argLine>--add-opens java.base/java.util=ALL-UNNAMED</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-draw</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-snapshot</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-sound</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-spatial</artifactId>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf</artifactId>
      <version>3.8</version>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-physics</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-swing</artifactId>
      <version>3.17.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Our processor is on the class path for the games that the reload tests compile. -->
          <proc>none</proc>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <!-- Guice's default, as in a real game: what it generates must not keep old code alive. -->
            <guice_bytecode_gen_option>ENABLED</guice_bytecode_gen_option>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
