package org.vicinity.account;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.context.annotation.Import;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.vicinity.chassis.api.ApiConfiguration;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.chassis.api.PhotoDownloadLinks;
import org.vicinity.chassis.api.SignedClientInfoVerifier;
import org.vicinity.database.schema.SchemaGuard;
import org.vicinity.objects.ObjectStore;
import org.vicinity.store.account.AccountConfiguration;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.member.CurrentUserResolver;
import org.vicinity.store.member.MailQueue;
import org.vicinity.store.member.PersistentRateLimiter;
import org.vicinity.store.moderation.ModerationReader;
import org.vicinity.store.review.ReviewReader;
import org.vicinity.store.transaction.BusinessTransactions;
import org.vicinity.tokens.TokenIssuer;

@SpringBootApplication(proxyBeanMethods = false)
@Import({
    SchemaGuard.class,
    ApiConfiguration.class,
    AccountConfiguration.class,
    TokenIssuer.class,
    SignedClientInfoVerifier.class,
    CursorCodec.class,
    BusinessTransactions.class,
    CurrentUserResolver.class,
    PersistentRateLimiter.class,
    MailQueue.class,
    ModerationReader.class,
    BusinessReader.class,
    ReviewReader.class,
    ObjectStore.class,
    PhotoDownloadLinks.class
})
@EnableScheduling
@EntityScan
@EnableJpaRepositories
public class AccountService {
    public static void main(String[] args) {
        SpringApplication.run(AccountService.class, args);
    }
}
