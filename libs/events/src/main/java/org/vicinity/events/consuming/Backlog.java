package org.vicinity.events.consuming;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.vicinity.events.Projection;
import org.vicinity.places.Outage;

/** The events that were on a projection's topics at one moment. Later events do not add to it. */
public final class Backlog {
    private final Admin admin;
    private final Projection projection;
    private final Map<String, Map<TopicPartition, Span>> spansByTopic = new HashMap<>();

    private record Span(long first, long end) {}

    public Backlog(Admin admin, Projection projection) {
        this.admin = admin;
        this.projection = projection;
        Collection<String> topics = await(admin.listTopics().names()).stream()
                .filter(projection::reads)
                .toList();
        Map<TopicPartition, OffsetSpec> earliest = new HashMap<>();
        Map<TopicPartition, OffsetSpec> latest = new HashMap<>();
        await(admin.describeTopics(topics).allTopicNames())
                .forEach((name, topic) -> topic.partitions().forEach(partition -> {
                    earliest.put(new TopicPartition(name, partition.partition()), OffsetSpec.earliest());
                    latest.put(new TopicPartition(name, partition.partition()), OffsetSpec.latest());
                }));
        var firsts = admin.listOffsets(earliest);
        await(admin.listOffsets(latest).all())
                .forEach((partition, end) -> spansByTopic
                        .computeIfAbsent(partition.topic(), topic -> new HashMap<>())
                        .put(
                                partition,
                                new Span(
                                        await(firsts.partitionResult(partition)).offset(), end.offset())));
    }

    /** How many of them the projection has yet to apply. */
    public long remaining() {
        long remaining = 0;
        for (var topic : spansByTopic.entrySet()) {
            Map<TopicPartition, OffsetAndMetadata> committed =
                    await(admin.listConsumerGroupOffsets(projection.groupFor(topic.getKey()))
                            .partitionsToOffsetAndMetadata());
            for (var partition : topic.getValue().entrySet()) {
                OffsetAndMetadata done = committed.get(partition.getKey());
                Span span = partition.getValue();
                remaining += Math.max(0, span.end() - Math.max(span.first(), done == null ? 0 : done.offset()));
            }
        }
        return remaining;
    }

    private static <T> T await(KafkaFuture<T> answer) {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw new Outage("Kafka is not answering", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Outage("The wait for Kafka was interrupted", e);
        }
    }
}
