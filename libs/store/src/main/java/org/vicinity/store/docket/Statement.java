package org.vicinity.store.docket;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.BusinessId;
import org.vicinity.places.DocketId;
import org.vicinity.places.UserId;

/** A statement of reasons: a decision as the person that it concerns may read it. It does not name the moderator. */
public record Statement(
        DocketId id,
        Kind kind,
        String subjectId,
        @Nullable BusinessId businessId,
        String action,
        String summary,
        String reason,
        boolean automatic,
        boolean canAppeal,
        Instant createdAt) {

    /** The same, with what only moderators see. */
    public record Audited(
            @JsonUnwrapped Statement statement,
            @Nullable UserId moderatorId,
            @Nullable UserId userId,
            Ruling before,
            boolean onAppeal,
            @Nullable DocketId causedBy,
            @Nullable DocketId undoes) {

        public static Audited of(Decision decision) {
            return new Audited(
                    Statement.of(decision),
                    decision.moderator(),
                    decision.author(),
                    decision.before(),
                    decision.onAppeal(),
                    decision.causedBy(),
                    decision.undoes());
        }
    }

    public static Statement of(Decision decision) {
        String action = switch (decision.ruling()) {
            case APPROVED -> "approve";
            case REJECTED -> "reject";
            case PENDING_MODERATION -> "reopen";
        };
        return new Statement(
                decision.id(),
                decision.subject().kind(),
                decision.subject().id(),
                decision.business(),
                action,
                summary(decision),
                decision.reason(),
                decision.moderator() == null,
                decision.canBeAppealed(),
                decision.createdAt());
    }

    private static String summary(Decision decision) {
        Kind kind = decision.subject().kind();
        if (kind == Kind.CLOSURE) {
            return switch (decision.ruling()) {
                case APPROVED -> "The place is marked as closed for good.";
                case REJECTED -> "The place has not closed for good.";
                case PENDING_MODERATION -> "Whether the place has closed is waiting for a moderator again.";
            };
        }
        boolean shown = kind == Kind.REVIEW || kind == Kind.REPLY || kind == Kind.PHOTO;
        String outcome = switch (decision.ruling()) {
            case APPROVED -> kind == Kind.ACCOUNT ? "is no longer suspended" : shown ? "is published" : "is approved";
            case REJECTED ->
                kind == Kind.ACCOUNT
                        ? "is suspended"
                        : shown ? "is hidden" : kind == Kind.MERGE ? "is undone" : "is rejected";
            case PENDING_MODERATION -> "is waiting for a moderator again";
        };
        return (decision.onAppeal() ? "A moderator has read your appeal. The " : "The ")
                + (kind == Kind.BUSINESS ? "suggested place" : kind.id()) + " " + outcome + ".";
    }
}
