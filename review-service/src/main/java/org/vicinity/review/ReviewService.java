package org.vicinity.review;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;
import org.vicinity.chassis.api.Cursors;
import org.vicinity.chassis.api.PublicApi;
import org.vicinity.events.consuming.Subscription;
import org.vicinity.pagecache.RedisPages;
import org.vicinity.store.business.Businesses;
import org.vicinity.store.review.AuthorNames;
import org.vicinity.store.review.ReviewStore;

@SpringBootApplication(proxyBeanMethods = false)
@Import({
    PublicApi.class,
    Cursors.class,
    ReviewStore.class,
    Businesses.class,
    AuthorNames.class,
    RedisPages.class,
    Subscription.class
})
public class ReviewService {
    public static void main(String[] args) {
        SpringApplication.run(ReviewService.class, args);
    }
}
