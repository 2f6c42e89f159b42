<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.vicinity</groupId>
    <artifactId>vicinity</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>insights-service</artifactId>
  <description>Owners' figures, related places, highlights, check-ins and the live feed</description>

  <properties>
    <start-class>org.vicinity.insights.InsightsService</start-class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-chassis</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-store</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-phrases</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-activity</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-objects</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-page-cache</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-search-index</artifactId>
      <!-- Only its folding of text is used. -->
      <exclusions>
        <exclusion>
          <groupId>co.elastic.clients</groupId>
          <artifactId>elasticsearch-java</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-kafka</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-streams</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-websocket</artifactId>
    </dependency>
    <!-- The chassis leaves it out. -->
    <dependency>
      <groupId>org.apache.tomcat.embed</groupId>
      <artifactId>tomcat-embed-websocket</artifactId>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.vicinity</groupId>
      <artifactId>vicinity-maintenance</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
