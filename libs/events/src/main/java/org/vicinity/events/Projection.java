package org.vicinity.events;

import java.util.Locale;
import java.util.Set;

/** Something derived from PostgreSQL that events keep current. Each is listed before those that it feeds. */
public enum Projection {
    SCREENING(Set.of(Topic.REVIEWS, Topic.ACCOUNTS)),
    RATINGS(Set.of(Topic.REVIEWS)),
    SEARCH_INDEX(Set.of(Topic.BUSINESSES)),
    PAGE_CACHE(Set.of(Topic.BUSINESSES, Topic.REVIEWS)),
    USER_REVIEWS(Set.of(Topic.REVIEWS, Topic.ACCOUNTS)),
    NOTIFICATIONS(Set.of(Topic.NOTICES));

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Topic> topics;

    Projection(Set<Topic> topics) {
        this.topics = topics;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean reads(String topicName) {
        return topics.stream().anyMatch(topic -> topic.covers(topicName));
    }

    /** A group for each topic, so that a rebalance on one never waits for a consumer that is stuck on another. */
    public String groupFor(String topicName) {
        return topicName + "." + id();
    }
}
