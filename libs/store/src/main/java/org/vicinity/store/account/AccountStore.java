package org.vicinity.store.account;

import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.vicinity.store.shard.Store;

/** Imported by whatever reads or writes accounts. */
@Configuration(proxyBeanMethods = false)
@EntityScan
@EnableJpaRepositories
@Import({Store.class, AccountBook.class, SessionBook.class})
public class AccountStore {}
