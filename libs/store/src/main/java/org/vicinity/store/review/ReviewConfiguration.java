package org.vicinity.store.review;

import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.vicinity.database.shard.DatabaseConfiguration;
import org.vicinity.store.transaction.BusinessTransactions;

/** The review beans, imported by whatever writes reviews. */
@Configuration(proxyBeanMethods = false)
@EntityScan
@EnableJpaRepositories
@Import({
    DatabaseConfiguration.class,
    BusinessTransactions.class,
    ReviewChangeRecorder.class,
    ReviewModerationHandler.class,
    ReviewWriter.class,
    ReviewReader.class,
    UserReviewList.class
})
public class ReviewConfiguration {}
