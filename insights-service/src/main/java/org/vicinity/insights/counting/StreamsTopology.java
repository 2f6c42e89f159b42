package org.vicinity.insights.counting;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;
import org.vicinity.activity.ActivityTopics;

/**
 * Configures and starts the Kafka Streams topology. A topology that fails shuts down, and {@link CountingPipeline}
 * starts another.
 */
@Component
final class StreamsTopology {
    private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(4);

    private final KafkaAdmin kafka;
    private final List<VisitProcessor> visitProcessors;
    private final MalformedRecordCounter malformed;
    private @Nullable StreamsStateDirectory folder;

    StreamsTopology(
            KafkaAdmin kafka, ObjectProvider<VisitProcessor> visitProcessors, MalformedRecordCounter malformed) {
        this.kafka = kafka;
        this.visitProcessors = visitProcessors.stream().toList();
        this.malformed = malformed;
    }

    CountingPipeline.PipelineStage start(ActivityTopicAdmin.TopicIds ids) throws IOException {
        if (folder == null) {
            folder = StreamsStateDirectory.claim(Path.of(System.getProperty("java.io.tmpdir"), "vicinity-activity"));
        }
        KafkaStreams streams = new KafkaStreams(
                DeduplicatingProcessor.topology(visitProcessors, malformed),
                settings(folder.prepareForTopic(ids.raw())));
        streams.setUncaughtExceptionHandler(failure -> StreamThreadExceptionResponse.SHUTDOWN_CLIENT);
        CountingPipeline.PipelineStage stage = new CountingPipeline.PipelineStage() {
            @Override
            public boolean hasStopped() {
                return streams.state().hasCompletedShutdown();
            }

            @Override
            public void stop() {
                streams.close(CloseOptions.timeout(CLOSE_TIMEOUT)
                        .withGroupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
            }
        };
        try {
            streams.start();
        } catch (RuntimeException e) {
            stage.stop();
            throw e;
        }
        return stage;
    }

    private Properties settings(Path state) {
        Properties settings = new Properties();
        settings.putAll(kafka.getConfigurationProperties());
        settings.remove(ConsumerConfig.CLIENT_ID_CONFIG);
        settings.put(StreamsConfig.APPLICATION_ID_CONFIG, ActivityTopics.TOPOLOGY_GROUP);
        settings.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        settings.put(StreamsConfig.STATE_DIR_CONFIG, state.toString());
        settings.put(StreamsConfig.ROCKSDB_CONFIG_SETTER_CLASS_CONFIG, RocksDbMemoryConfig.class);
        settings.put(StreamsConfig.STATESTORE_CACHE_MAX_BYTES_CONFIG, 16 << 20);
        settings.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, 1000);
        settings.put(StreamsConfig.POLL_MS_CONFIG, 500);
        settings.put(StreamsConfig.MAX_TASK_IDLE_MS_CONFIG, StreamsConfig.MAX_TASK_IDLE_MS_DISABLED);
        settings.put(
                StreamsConfig.WINDOW_STORE_CHANGE_LOG_ADDITIONAL_RETENTION_MS_CONFIG,
                Duration.ofHours(1).toMillis());
        settings.put(StreamsConfig.METRIC_REPORTER_CLASSES_CONFIG, "");
        // These bound how long a killed or frozen instance keeps its partitions, and how long its open transaction
        // blocks the sink.
        settings.put(StreamsConfig.consumerPrefix(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG), 6000);
        settings.put(StreamsConfig.consumerPrefix(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG), 2000);
        settings.put(StreamsConfig.producerPrefix(ProducerConfig.TRANSACTION_TIMEOUT_CONFIG), 10_000);
        settings.put(StreamsConfig.consumerPrefix(ConsumerConfig.FETCH_MAX_BYTES_CONFIG), 8 << 20);
        settings.put(StreamsConfig.consumerPrefix(ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG), 15_000);
        settings.put(StreamsConfig.restoreConsumerPrefix(ConsumerConfig.MAX_POLL_RECORDS_CONFIG), 10_000);
        settings.put(StreamsConfig.producerPrefix(ProducerConfig.BATCH_SIZE_CONFIG), 128 << 10);
        settings.put(StreamsConfig.producerPrefix(ProducerConfig.BUFFER_MEMORY_CONFIG), 16 << 20);
        settings.put(StreamsConfig.producerPrefix(ProducerConfig.MAX_BLOCK_MS_CONFIG), 15_000);
        return settings;
    }
}
