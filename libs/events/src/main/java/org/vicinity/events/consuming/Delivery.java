package org.vicinity.events.consuming;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Objects;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.kafka.core.KafkaOperations;
import org.springframework.kafka.listener.BatchMessageListener;
import org.vicinity.events.EventJson;
import org.vicinity.events.HopelessEvent;
import org.vicinity.events.Topic;
import org.vicinity.places.Outage;

/** Hands batches to a handler, and sets aside just those records that can never succeed. */
final class Delivery implements BatchMessageListener<String, String> {
    private static final Logger LOG = LoggerFactory.getLogger(Delivery.class);

    private final EventHandler handler;
    private final KafkaOperations<String, String> kafka;

    Delivery(EventHandler handler, KafkaOperations<String, String> kafka) {
        this.handler = handler;
        this.kafka = kafka;
    }

    @Override
    public void onMessage(List<ConsumerRecord<String, String>> records) {
        try {
            deliver(records);
        } catch (Outage e) {
            LOG.warn(
                    "{}; will repeat: {}",
                    e.detail(),
                    NestedExceptionUtils.getMostSpecificCause(e).toString());
            throw e;
        } catch (RuntimeException e) {
            LOG.error(
                    "{} events of {} failed; will repeat",
                    records.size(),
                    records.get(0).topic(),
                    e);
            throw e;
        }
    }

    private void deliver(List<ConsumerRecord<String, String>> records) {
        try {
            handler.handle(records.stream()
                    .map(each -> EventJson.read(Objects.requireNonNullElse(each.value(), "null")))
                    .toList());
        } catch (HopelessEvent e) {
            if (records.size() == 1) {
                setAside(records.get(0), e);
            } else {
                deliver(records.subList(0, records.size() / 2));
                deliver(records.subList(records.size() / 2, records.size()));
            }
        }
    }

    private void setAside(ConsumerRecord<String, String> failed, HopelessEvent cause) {
        var letter = new ProducerRecord<>(Topic.DEAD_LETTERS, failed.key(), failed.value());
        letter.headers()
                .add("topic", failed.topic().getBytes(UTF_8))
                .add("projection", handler.projection().id().getBytes(UTF_8))
                .add("cause", String.valueOf(cause.getMessage()).getBytes(UTF_8));
        kafka.send(letter).join();
        LOG.error("Dead letter from {} at offset {}: {}", failed.topic(), failed.offset(), cause.getMessage());
    }
}
