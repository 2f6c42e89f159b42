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

  <artifactId>vicinity-launcher</artifactId>
  <description>Runs the whole fleet as child processes on one machine</description>

  <dependencies>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-places</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-site</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>../../deploy/caddy</directory>
        <targetPath>org/vicinity/launcher</targetPath>
        <includes>
          <include>Caddyfile</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
