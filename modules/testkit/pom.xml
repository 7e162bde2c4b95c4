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

  <artifactId>orrery-testkit</artifactId>
  <description>A JUnit 5 extension and assertions for worlds.</description>

  <properties>
    <module.name>dev.orrery.testkit</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-component-managers</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-snapshot</artifactId>
    </dependency>
    <!-- The parent has these for tests only; here they are part of the API. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
