package org.vicinity.places;

/** An id that says where its row lives. */
public sealed interface Id permits BusinessId, DocketId, PhotoId, ReviewId, UserId {
    String value();

    Refusal notFound();

    default int bucket() {
        return Buckets.of(value());
    }
}
