package org.vicinity.moderation.screening;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.RecurringWork;
import org.vicinity.database.retry.FailedRowBackoff;
import org.vicinity.database.shard.Database;
import org.vicinity.errors.UnavailableException;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.UserId;
import org.vicinity.moderation.screening.persistence.CleanReviewMarker;
import org.vicinity.moderation.screening.persistence.ScreeningQueries;
import org.vicinity.places.Listing;
import org.vicinity.screening.ClosureStatementDetector;
import org.vicinity.screening.ScreeningContext;
import org.vicinity.screening.ScreeningFinding;
import org.vicinity.screening.TextFingerprint;
import org.vicinity.screening.TextScreener;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.member.TextFingerprintRepository;
import org.vicinity.store.moderation.SubjectKind;
import org.vicinity.store.review.ScreenedTextHandler.TextVersion;

/**
 * Screens reviews and replies. The built-in rules run first, so an outage of the {@code ExternalClassifier} does not
 * delay them.
 */
@Component
final class ScreeningService {
    private static final Logger LOG = LoggerFactory.getLogger(ScreeningService.class);
    private static final Duration MAX_CLASSIFIER_WAIT = Duration.ofMinutes(10);

    /** After a failure the classifier is not called for this long, so that events do not queue behind its timeouts. */
    private static final Duration CLASSIFIER_BACKOFF = Duration.ofSeconds(10);

    private final SuspensionEnforcer suspensions;
    private final BusinessReader businesses;
    private final TextFingerprintRepository fingerprints;
    private final ExternalClassifier classifier;
    private final ScreeningResultWriter results;
    private final Clock clock;
    private final FailedRowBackoff backoff;
    private final boolean detectsCopies;
    private volatile Instant classifierPausedUntil = Instant.EPOCH;

    ScreeningService(
            SuspensionEnforcer suspensions,
            BusinessReader businesses,
            TextFingerprintRepository fingerprints,
            ExternalClassifier classifier,
            ScreeningResultWriter results,
            Clock clock,
            @Value("${vicinity.limits.enabled:true}") boolean detectsCopies) {
        this.suspensions = suspensions;
        this.businesses = businesses;
        this.fingerprints = fingerprints;
        this.classifier = classifier;
        this.results = results;
        this.clock = clock;
        this.backoff = new FailedRowBackoff("Screening", clock);
        this.detectsCopies = detectsCopies;
    }

    void screenPendingBefore(Database shard, Instant before) {
        screen(shard, ScreeningQueries.findUnscreenedBefore(shard, before, backoff.pausedIds()));
    }

    /**
     * A text that cannot be screened now does not block the others: it stays unscreened, and {@link ScreeningRetryJob}
     * retries it.
     */
    void screen(Database shard, List<TextVersion> contents) {
        // The classifier may take seconds for each text, and no result should wait for the next text's.
        int batchSize = classifier.isConfigured() ? 1 : contents.size();
        for (int from = 0; from < contents.size(); from += batchSize) {
            List<TextVersion> chunk = contents.subList(from, from + batchSize);
            RecurringWork.run(() -> backoff.attemptBatch(chunk, TextVersion::id, batch -> screenBatch(shard, batch)));
        }
    }

    /** Also catches a review that was being written while its author was suspended. */
    private void screenBatch(Database shard, List<TextVersion> contents) {
        Set<UserId> everSuspended = suspensions.everSuspendedAmong(
                contents.stream().map(TextVersion::author).toList());
        Map<BusinessId, Listing> listings =
                businesses
                        .findSkippingInvalid(
                                contents.stream().map(TextVersion::business).toList())
                        .stream()
                        .collect(Collectors.toMap(Business::id, Business::listing));
        List<TextVersion> clean = new ArrayList<>();
        RecurringWork.forEach(
                contents,
                content -> backoff.attempt(content.id(), () -> {
                    if (everSuspended.contains(content.author())) {
                        suspensions.enforceOnShardOf(content.author(), content.business());
                    }
                    if (!backoff.attempt(
                            content.id(),
                            () -> decide(
                                    content,
                                    Objects.requireNonNull(
                                            listings.get(content.business()), "Its business cannot be read"),
                                    clean))) {
                        results.referToModerator(content, "Screening failed on it");
                    }
                }));
        RecurringWork.forEach(
                CleanReviewMarker.markScreened(shard, clean, clock.instant()),
                content -> backoff.attempt(content.id(), () -> results.apply(content, List.of())));
    }

    /** @param clean collects the texts that passed and need no transaction of their own */
    private void decide(TextVersion content, Listing listing, List<TextVersion> clean) {
        Optional<List<String>> objections = evaluate(content, listing);
        if (objections.isEmpty()) {
            if (content.writtenAt().plus(MAX_CLASSIFIER_WAIT).isBefore(clock.instant())) {
                results.referToModerator(content, "The classifier gave no answer about it");
            }
        } else if (!objections.get().isEmpty()) {
            results.apply(content, objections.get());
        } else if (content.kind() == SubjectKind.REVIEW
                && ClosureStatementDetector.reportsClosure(content.text(), listing.name())) {
            results.passClosureMention(content);
        } else {
            clean.add(content);
        }
    }

    /** The objections to the text, or empty if the classifier did not answer. */
    private Optional<List<String>> evaluate(TextVersion content, Listing listing) {
        List<String> objections = checkBuiltInRules(content, listing);
        return !objections.isEmpty()
                        || !classifier.isConfigured()
                        || content.text().isBlank()
                ? Optional.of(objections)
                : classify(content);
    }

    /** Only reviews are checked for copies, because owners often send identical thanks. */
    private List<String> checkBuiltInRules(TextVersion content, Listing listing) {
        List<String> objections = TextScreener.screen(
                        content.text(),
                        new ScreeningContext(content.kind() == SubjectKind.REPLY, listing.website(), listing.phone()))
                .stream()
                .map(ScreeningFinding::reason)
                .toList();
        boolean copied = objections.isEmpty()
                && detectsCopies
                && content.kind() == SubjectKind.REVIEW
                && TextFingerprint.fingerprint(content.text())
                        .filter(fingerprint -> fingerprints.isCopy(fingerprint, content.author(), content.writtenAt()))
                        .isPresent();
        return copied ? List.of("Another account has posted the same text.") : objections;
    }

    /** Empty if the classifier did not answer. */
    private Optional<List<String>> classify(TextVersion content) {
        if (clock.instant().isBefore(classifierPausedUntil)) {
            return Optional.empty();
        }
        try {
            return Optional.of(
                    classifier.classify(content.kind(), content.text()).stream().toList());
        } catch (UnavailableException e) {
            LOG.warn("{}; the text stays unscreened, and is tried again", e.detailWithCause());
            classifierPausedUntil = clock.instant().plus(CLASSIFIER_BACKOFF);
            return Optional.empty();
        }
    }
}
