<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.vicinity</groupId>
    <artifactId>vicinity</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>vicinity-store</artifactId>
  <description>The tables that two programs write, and the rules for writing them</description>

  <dependencies>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-places</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-hours</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-database</artifactId>
    </dependency>
    <dependency>
      <groupId>org.locationtech.jts</groupId>
      <artifactId>jts-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-data-jpa</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>net.iakovlev</groupId>
      <artifactId>timeshape</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-duplicates</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.ben-manes.caffeine</groupId>
      <artifactId>caffeine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
