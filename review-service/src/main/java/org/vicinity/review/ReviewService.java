package org.vicinity.review;

import java.util.EnumSet;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.vicinity.chassis.api.ApiConfiguration;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.chassis.api.PhotoDownloadLinks;
import org.vicinity.chassis.api.SignedClientInfoVerifier;
import org.vicinity.database.schema.SchemaGuard;
import org.vicinity.objects.ObjectStore;
import org.vicinity.pagecache.RedisPageStore;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.member.CurrentUserResolver;
import org.vicinity.store.member.PersistentRateLimiter;
import org.vicinity.store.moderation.DecisionExecutor;
import org.vicinity.store.moderation.ModerationHandler;
import org.vicinity.store.moderation.ModerationReader;
import org.vicinity.store.moderation.SubjectKind;
import org.vicinity.store.photo.PhotoModerationHandler;
import org.vicinity.store.review.BlockRepository;
import org.vicinity.store.review.ReplyModerationHandler;
import org.vicinity.store.review.ReviewConfiguration;

@SpringBootApplication(proxyBeanMethods = false)
@Import({
    SchemaGuard.class,
    ApiConfiguration.class,
    CursorCodec.class,
    ReviewConfiguration.class,
    BusinessReader.class,
    CurrentUserResolver.class,
    PersistentRateLimiter.class,
    BlockRepository.class,
    ModerationReader.class,
    ReplyModerationHandler.class,
    PhotoModerationHandler.class,
    SignedClientInfoVerifier.class,
    PhotoDownloadLinks.class,
    RedisPageStore.class,
    ObjectStore.class
})
@EnableScheduling
public class ReviewService {
    public static void main(String[] args) {
        SpringApplication.run(ReviewService.class, args);
    }

    /** This service needs the kinds that users can report. */
    @Bean
    DecisionExecutor decisionExecutor(List<ModerationHandler> handlers) {
        return DecisionExecutor.forKinds(
                EnumSet.of(SubjectKind.REVIEW, SubjectKind.REPLY, SubjectKind.PHOTO), handlers);
    }
}
