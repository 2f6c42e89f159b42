package org.vicinity.store.review;

import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.vicinity.store.shard.Store;
import org.vicinity.store.turn.Turns;

/** Imported by whatever writes reviews. */
@Configuration(proxyBeanMethods = false)
@EntityScan
@EnableJpaRepositories
@Import({
    Store.class,
    Turns.class,
    ReviewLog.class,
    ReviewMatter.class,
    ReviewWriter.class,
    ReviewReader.class,
    ReviewHistory.class,
    UserReviews.class
})
public class ReviewStore {}
