package org.vicinity.store.activity;

import java.time.LocalDate;

/**
 * One bucket's records of one day, which come in the order of their offsets.
 *
 * @param stream names a partition of one life of the topic
 */
public record Lane(int bucket, LocalDate day, String stream) {}
