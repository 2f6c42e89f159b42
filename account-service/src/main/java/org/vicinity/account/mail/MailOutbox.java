package org.vicinity.account.mail;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.RecurringWork;
import org.vicinity.site.SiteSettings;
import org.vicinity.store.account.AccountRegistry;
import org.vicinity.store.account.AccountRegistry.Credentials;
import org.vicinity.store.member.MailQueue;

/**
 * Composes and sends the mail in {@code MailQueue}. No mail contains user-supplied text, so nobody can use it to send a
 * message to a stranger.
 */
@Component
final class MailOutbox implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MailOutbox.class);
    private static final int MAX_SENDERS = 4;
    private static final Duration VERIFICATION_TTL = Duration.ofDays(7);
    private static final Duration RESET_TTL = Duration.ofHours(1);

    private final MailQueue queue;
    private final AccountRegistry accounts;
    private final MailTokens tokens;
    private final MailTransport transport;
    private final SiteSettings site;
    private final String publicUrl;

    /**
     * Each poll starts one more sender if the pool has room, so a mail on which the SMTP server stalls does not delay
     * the others.
     */
    private final ExecutorService senders = new ThreadPoolExecutor(
            0,
            MAX_SENDERS,
            1,
            TimeUnit.MINUTES,
            new SynchronousQueue<>(),
            new CustomizableThreadFactory("mail-"),
            new ThreadPoolExecutor.DiscardPolicy());

    MailOutbox(
            MailQueue queue,
            AccountRegistry accounts,
            MailTokens tokens,
            MailTransport transport,
            SiteSettings site,
            @Value("${vicinity.public-url:}") String publicUrl) {
        this.queue = queue;
        this.accounts = accounts;
        this.tokens = tokens;
        this.transport = transport;
        this.site = site;
        this.publicUrl = publicUrl.replaceFirst("/+$", "");
    }

    @Scheduled(fixedDelay = 500)
    void sendDueMail() {
        senders.execute(() -> RecurringWork.run(() -> Stream.generate(queue::claim)
                .takeWhile(mail -> mail.isPresent() && !senders.isShutdown())
                .map(Optional::orElseThrow)
                .forEach(mail -> RecurringWork.run(() -> deliver(mail)))));
    }

    @Override
    public void close() {
        senders.shutdown();
    }

    private void deliver(MailQueue.PendingMail mail) {
        try {
            accounts.find(mail.account()).ifPresent(account -> send(account, mail.purpose()));
            queue.markSent(mail);
        } catch (MailNotSentException failure) {
            boolean givenUp = failure.isRecipientFault() && queue.giveUpIfOld(mail);
            LOG.warn(
                    "The {} mail for account {} was not sent, and {}: {}",
                    mail.purpose(),
                    mail.account(),
                    givenUp ? "is given up" : "will be tried again",
                    failure.getMessage());
        }
    }

    private void send(Credentials account, MailQueue.Purpose purpose) {
        String subject = switch (purpose) {
            case VERIFICATION -> "Confirm your address";
            case PASSWORD_RESET -> "Reset your password";
            case NOTIFICATION -> "You have a new notification";
        };
        String where = site.hasOwnName() ? site.name() + " (" + publicUrl + ")" : publicUrl;
        String text = switch (purpose) {
            case VERIFICATION ->
                "Someone signed up at " + where + " with this address. If it was not you, do nothing.\n\n"
                        + "To confirm it, open this link within 7 days:"
                        + tokenInstructions(
                                "/verify",
                                "/v1/accounts/verification",
                                tokens.issue(account, purpose, VERIFICATION_TTL));
            case PASSWORD_RESET ->
                "Someone asked to reset your password at " + where + ". If it was not you, do nothing.\n\n"
                        + "To choose a new one, open this link within an hour:"
                        + tokenInstructions(
                                "/reset", "/v1/password-resets/confirm", tokens.issue(account, purpose, RESET_TTL));
            case NOTIFICATION ->
                "There is news about your reviews or your business:\n\n" + publicUrl + "/me/notifications\n";
        };
        transport.send(
                account.profile().id(),
                Objects.requireNonNull(account.profile().email()),
                site.hasOwnName() ? site.name() + ": " + subject : subject,
                text + signature());
    }

    private String signature() {
        if (!site.hasOwnName() && site.tagline().isEmpty()) {
            return "";
        }
        return "\n-- \n" + (site.name() + "\n" + site.tagline()).strip() + "\n";
    }

    private String tokenInstructions(String page, String route, String token) {
        return "\n\n" + publicUrl + page + "?token=" + URLEncoder.encode(token, StandardCharsets.UTF_8)
                + "\n\nAn app can instead send the token to POST " + route + ".\n\nToken: " + token + "\n";
    }
}
