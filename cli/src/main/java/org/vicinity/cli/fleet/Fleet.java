package org.vicinity.cli.fleet;

import java.time.Clock;
import java.time.ZoneOffset;
import java.util.Map;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.hibernate.autoconfigure.HibernateJpaAutoConfiguration;
import org.springframework.boot.kafka.autoconfigure.KafkaAutoConfiguration;
import org.springframework.boot.transaction.autoconfigure.TransactionAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.store.shard.Databases;
import org.vicinity.store.shard.Store;
import org.vicinity.tokens.AuthSettings;

/** A fleet's servers, reached through the same settings as its services use. Without any, the local fleet's. */
public final class Fleet implements AutoCloseable {
    private final ConfigurableApplicationContext parts;

    @EnableConfigurationProperties(AuthSettings.class)
    @ImportAutoConfiguration(KafkaAutoConfiguration.class)
    static class Settings {
        @Bean
        Clock clock() {
            return Clock.tickMillis(ZoneOffset.UTC);
        }
    }

    @ImportAutoConfiguration({HibernateJpaAutoConfiguration.class, TransactionAutoConfiguration.class})
    static class Jpa {}

    private Fleet(Class<?>... more) {
        parts = new SpringApplicationBuilder(Settings.class, Store.class, PlaceIndex.class)
                .sources(more)
                .registerShutdownHook(false)
                .initializers(Fleet::fallBackToLocal)
                .run();
    }

    public static Fleet connect() {
        return new Fleet();
    }

    /** Takes some seconds longer, which only a command that writes entities should spend. */
    public static Fleet connectWithJpa(Class<?> store) {
        return new Fleet(Jpa.class, store);
    }

    public <T> T get(Class<T> part) {
        return parts.getBean(part);
    }

    public Databases databases() {
        return get(Databases.class);
    }

    public Clock clock() {
        return get(Clock.class);
    }

    @Override
    public void close() {
        parts.close();
    }

    private static void fallBackToLocal(ConfigurableApplicationContext context) {
        ConfigurableEnvironment environment = context.getEnvironment();
        if (!environment.containsProperty("vicinity.store.global")) {
            environment
                    .getPropertySources()
                    .addFirst(new MapPropertySource(
                            "local fleet",
                            Map.copyOf(LocalFleet.fromEnvironment().settings())));
        }
    }
}
