package org.vicinity.activity;

import java.nio.ByteBuffer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** The two topics. insights-service creates them. */
public final class ActivityTopics {
    /** As it was recorded, duplicates and all. A visit's actions share a partition. */
    public static final String RAW = "vicinity.activity.raw";

    /** Each record once. A bucket's records share a partition. */
    public static final String COUNTED = "vicinity.activity.counted";

    private ActivityTopics() {}

    public static ProducerRecord<byte[], byte[]> raw(Counted record) {
        long key = record instanceof Action action ? action.visit() : record.bucket();
        return new ProducerRecord<>(
                RAW, ByteBuffer.allocate(Long.BYTES).putLong(key).array(), Wire.encode(record));
    }
}
