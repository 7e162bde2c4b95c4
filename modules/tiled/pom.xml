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

  <artifactId>orrery-tiled</artifactId>
  <description>Reads and shows the maps of the Tiled editor.</description>

  <properties>
    <module.name>dev.orrery.tiled</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-draw</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-scene</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-physics</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-snapshot</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
