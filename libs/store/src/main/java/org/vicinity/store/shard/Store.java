package org.vicinity.store.shard;

import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.PlatformTransactionManager;

/** Imported by whatever uses PostgreSQL, along with {@code store.yml}. It connects on first use. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(StoreSettings.class)
public class Store {

    @Bean
    ChosenDatabase dataSource() {
        return new ChosenDatabase();
    }

    /** Transactions are JPA's in a process that has it, and plain SQL joins them. */
    @Bean
    Databases databases(
            StoreSettings settings, ChosenDatabase chosen, ObjectProvider<PlatformTransactionManager> transactions) {
        return new Databases(settings, chosen, transactions.getIfAvailable(() -> new JdbcTransactionManager(chosen)));
    }
}
