package org.vicinity.relay;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.kafka.config.TopicBuilder;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;
import org.vicinity.events.Topic;
import org.vicinity.store.shard.Database;
import org.vicinity.store.shard.Databases;

/** Creates the topics, with the cluster's own number of replicas. */
@Component
final class Topics implements HealthIndicator {
    private final KafkaAdmin admin;
    private final List<NewTopic> wanted = new ArrayList<>();
    private volatile boolean exist;

    Topics(KafkaAdmin admin, Databases databases, @Value("${vicinity.events.partitions}") int partitions) {
        this.admin = admin;
        wanted.add(kept(Topic.DEAD_LETTERS, 1, "-1"));
        // A projection that is stopped for longer than its events are kept would miss some for good.
        String thirtyDaysMs = String.valueOf(Duration.ofDays(30).toMillis());
        wanted.add(kept(Topic.ACCOUNTS.nameFor(databases.global().name()), 1, thirtyDaysMs));
        databases.all().forEach(each -> wanted.add(kept(Topic.NOTICES.nameFor(each.name()), 1, thirtyDaysMs)));
        for (Database shard : databases.shards()) {
            wanted.add(kept(Topic.BUSINESSES.nameFor(shard.name()), partitions, thirtyDaysMs));
            wanted.add(kept(Topic.REVIEWS.nameFor(shard.name()), partitions, thirtyDaysMs));
        }
    }

    synchronized void ensure() {
        if (!exist) {
            admin.createOrModifyTopics(wanted.toArray(NewTopic[]::new));
            exist = true;
        }
    }

    /** After a failed send: Kafka may have come back empty. */
    void doubt() {
        exist = false;
    }

    @Override
    public Health health() {
        return (exist ? Health.up() : Health.outOfService()).build();
    }

    private static NewTopic kept(String name, int partitions, String retentionMs) {
        return TopicBuilder.name(name)
                .partitions(partitions)
                .config(TopicConfig.RETENTION_MS_CONFIG, retentionMs)
                .build();
    }
}
