/**
 * Corrects KAFKA-20734 inside a broker. Kafka 4.4 takes a partition that has no leader for a deleted one, and so never
 * tells it how a transaction ended. Its readers then wait for good. Only the broker knows that outcome, so no client can
 * repair this exactly. {@code KafkaFixIT} fails once Kafka no longer needs it.
 */
@NullMarked
package org.vicinity.kafkafix;

import org.jspecify.annotations.NullMarked;
