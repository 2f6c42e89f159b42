package org.vicinity.moderation;

import java.util.EnumSet;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.vicinity.chassis.api.ApiConfiguration;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.database.schema.SchemaGuard;
import org.vicinity.pagecache.RedisClientConfiguration;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.business.EditModerationHandler;
import org.vicinity.store.business.ListingWriter;
import org.vicinity.store.business.LocalityResolver;
import org.vicinity.store.claim.ClaimModerationHandler;
import org.vicinity.store.duplicate.DuplicateFinder;
import org.vicinity.store.member.CurrentUserResolver;
import org.vicinity.store.member.TextFingerprintRepository;
import org.vicinity.store.merge.MergeActions;
import org.vicinity.store.merge.MergeModerationHandler;
import org.vicinity.store.moderation.DecisionExecutor;
import org.vicinity.store.moderation.ModerationHandler;
import org.vicinity.store.moderation.ModerationReader;
import org.vicinity.store.moderation.SubjectKind;
import org.vicinity.store.photo.PhotoModerationHandler;
import org.vicinity.store.review.ReplyModerationHandler;
import org.vicinity.store.review.ReviewConfiguration;

@SpringBootApplication(proxyBeanMethods = false)
@EnableScheduling
@ConfigurationPropertiesScan
@Import({
    SchemaGuard.class,
    ApiConfiguration.class,
    CursorCodec.class,
    RedisClientConfiguration.class,
    ReviewConfiguration.class,
    BusinessReader.class,
    LocalityResolver.class,
    ListingWriter.class,
    CurrentUserResolver.class,
    TextFingerprintRepository.class,
    ModerationReader.class,
    ReplyModerationHandler.class,
    PhotoModerationHandler.class,
    EditModerationHandler.class,
    ClaimModerationHandler.class,
    MergeModerationHandler.class,
    MergeActions.class,
    DuplicateFinder.class
})
public class ModerationService {
    public static void main(String[] args) {
        SpringApplication.run(ModerationService.class, args);
    }

    /** This service decides every kind of subject. An appeal is decided as its subject is. */
    @Bean
    DecisionExecutor decisionExecutor(List<ModerationHandler> handlers) {
        return DecisionExecutor.forKinds(EnumSet.complementOf(EnumSet.of(SubjectKind.APPEAL)), handlers);
    }
}
