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

  <artifactId>orrery-manual</artifactId>
  <description>Compiles and runs the samples in README.md and docs/, and checks their links and the architecture.</description>

  <properties>
    <module.name>dev.orrery.manual</module.name>
    <!-- ArchUnit brings SLF4J, which would warn that it has no back end. -->
    <argLine>-Dslf4j.internal.verbosity=ERROR</argLine>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-world-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-component-managers</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-draw</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-libgdx</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-scene</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-snapshot</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-spatial</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-physics</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.orrery</groupId>
      <artifactId>orrery-editor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Our processor is on the class path for the samples, not for the checker. -->
          <proc>none</proc>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
