package org.vicinity.web.request;

/** A message shown once on the next page. Its cookie holds only the constant's name, so nobody can inject text. */
public enum FlashMessage {
    WELCOME("Welcome to {site}. We have sent you a mail to confirm your address."),
    SIGNED_OUT("You are signed out."),
    VERIFIED("Your address is confirmed."),
    VERIFICATION_SENT("The mail is on its way."),
    RESET_SENT("If that address has an account, a mail with a link is on its way."),
    PASSWORD_CHANGED("Your password is changed."),
    NAME_CHANGED("Your name is changed."),
    ERASED("Your account is deleted, and all that you wrote follows within seconds."),
    REVIEW_PUBLISHED("Thank you. Your review is published."),
    REVIEW_HELD("Thank you. Others will see your review once it has been checked."),
    REVIEW_DELETED("Your review is deleted."),
    REPORTED("Thank you. A moderator will look at it."),
    BLOCKED("You will no longer see their reviews and photos on a place's page."),
    UNBLOCKED("You will see their reviews again."),
    PLACE_ADDED("The place is listed."),
    PLACE_SUGGESTED("Thank you. The place will be listed once a moderator has checked it."),
    EDIT_APPLIED("Your changes are saved. They reach every page within seconds."),
    EDIT_PARTLY_APPLIED("Hours, price and temporary closure are saved. The rest waits for a moderator."),
    EDIT_QUEUED("Thank you. A moderator will check your changes."),
    CLAIMED("Your claim is with the moderators. You will be notified of their decision."),
    REPLY_PUBLISHED("Your reply is published."),
    REPLY_HELD("Others will see your reply once it has been checked."),
    REPLY_DELETED("Your reply is deleted."),
    APPEALED("A moderator will read your appeal."),
    HIDDEN("The review is hidden."),
    SUSPENDED("The account is suspended."),
    LIFTED("The suspension is lifted."),
    UNDONE("Undone."),
    REQUEUED("The item is back in the queue. Until it is decided, nothing else changes."),
    UNMERGING("The merge is being undone. Reload in a moment."),
    MERGING("The two listings are being merged."),
    JOB_STARTING("The job starts within seconds. Reload to see how it went.");

    private final String text;

    FlashMessage(String text) {
        this.text = text;
    }

    public String text(String siteName) {
        return text.replace("{site}", siteName);
    }
}
