package org.vicinity.account.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.vicinity.testsupport.TestDatabases.column;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.database.shard.Database;
import org.vicinity.identity.UserId;
import org.vicinity.store.account.AccountConfiguration;
import org.vicinity.store.member.MailQueue;
import org.vicinity.testsupport.TestDatabases;

class MailRetryTest {
    @AutoClose
    private final TestDatabases databases = TestDatabases.migrated();

    private final Database global = databases.router().global();

    @Test
    void mailOutlastsALongOutageAndOnlyWhatCannotBeDeliveredIsGivenUp(@TempDir Path folder) throws IOException {
        databases
                .settings()
                .putAll(Map.of(
                        "vicinity.mail.folder",
                        folder.toString(),
                        "vicinity.mail.from",
                        "site@example.org",
                        "vicinity.site.name",
                        "Town Guide",
                        "vicinity.site.tagline",
                        "Eat well",
                        "vicinity.secret",
                        "s".repeat(64)));
        MailOutbox outbox = databases
                .openWithJpa(
                        AccountConfiguration.class,
                        MailQueue.class,
                        MailTokens.class,
                        MailTransport.class,
                        MailOutbox.class)
                .getBean(MailOutbox.class);
        UserId unreachable = databases.addAccount("Nobody");
        UserId ana = databases.addAccount("Ana");
        TestDatabases.execute(global, """
                UPDATE account SET email = '(' || email WHERE id = '%s';
                INSERT INTO mail SELECT id, 'PASSWORD_RESET', now(), now() - interval '10 days' FROM account""".formatted(unreachable));

        outbox.sendDueMail();

        await().atMost(Duration.ofSeconds(60))
                .until(() -> column(global, "SELECT kind FROM mail").isEmpty());
        try (Stream<Path> mails = Files.list(folder)) {
            assertThat(mails)
                    .singleElement(InstanceOfAssertFactories.PATH)
                    .content()
                    .contains("To: " + ana + "@example.org", "Subject: Town Guide: Reset", "Token: ")
                    .contains("From: Town Guide <site@example.org>", "your password at Town Guide (")
                    .endsWith("Town Guide\nEat well\n");
        }
    }
}
