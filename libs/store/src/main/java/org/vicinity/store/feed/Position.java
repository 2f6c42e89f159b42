package org.vicinity.store.feed;

import java.util.HashMap;
import java.util.Map;

/** How far a subscriber has come in each partition, by the partition's id. */
public record Position(Map<Integer, Mark> marks) {
    /**
     * @param topicId Kafka's own, which tells a topic from a new one of the same name
     * @param offset of the first event that is still to be acknowledged
     */
    public record Mark(String topicId, long offset) {}

    public Position {
        marks = Map.copyOf(marks);
    }

    public Position with(int partition, Mark mark) {
        Map<Integer, Mark> moved = new HashMap<>(marks);
        moved.put(partition, mark);
        return new Position(moved);
    }
}
