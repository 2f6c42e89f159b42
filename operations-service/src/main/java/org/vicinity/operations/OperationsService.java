package org.vicinity.operations;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.vicinity.chassis.api.ApiConfiguration;
import org.vicinity.database.schema.SchemaGuard;
import org.vicinity.maintenance.MaintenanceConfiguration;
import org.vicinity.pagecache.RedisPageStore;
import org.vicinity.store.member.CurrentUserResolver;
import org.vicinity.store.member.PersistentRateLimiter;
import org.vicinity.store.member.TextFingerprintRepository;

@SpringBootApplication(proxyBeanMethods = false)
@EnableScheduling
@ConfigurationPropertiesScan
@Import({
    SchemaGuard.class,
    ApiConfiguration.class,
    MaintenanceConfiguration.class,
    CurrentUserResolver.class,
    PersistentRateLimiter.class,
    TextFingerprintRepository.class,
    RedisPageStore.class
})
public class OperationsService {
    public static void main(String[] args) {
        SpringApplication.run(OperationsService.class, args);
    }
}
