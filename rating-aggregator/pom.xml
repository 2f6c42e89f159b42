<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.vicinity</groupId>
    <artifactId>vicinity</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>rating-aggregator</artifactId>
  <description>Keeps each business's rating, and the phrases that it is known for, in step with its reviews</description>

  <properties>
    <start-class>org.vicinity.aggregator.RatingAggregator</start-class>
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
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-kafka</artifactId>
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
