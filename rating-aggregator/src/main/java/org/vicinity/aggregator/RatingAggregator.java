package org.vicinity.aggregator;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.vicinity.chassis.ServiceConfiguration;
import org.vicinity.database.schema.SchemaGuard;
import org.vicinity.database.shard.DatabaseConfiguration;

@SpringBootApplication(proxyBeanMethods = false)
@EnableScheduling
@Import({SchemaGuard.class, ServiceConfiguration.class, DatabaseConfiguration.class})
public class RatingAggregator {

    public static void main(String[] args) {
        SpringApplication.run(RatingAggregator.class, args);
    }
}
