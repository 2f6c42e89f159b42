package org.vicinity.activity.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Writes values in a compact binary form. {@link SearchPackDecoder} reads them in the same order. */
final class SearchPackEncoder {
    private byte[] bytes = new byte[64];
    private int size;

    /** Writes seven bits in each byte. */
    SearchPackEncoder writeVarLong(long value) {
        long rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            put(rest | 0x80);
        }
        put(rest);
        return this;
    }

    /** Writes a place key in six bytes, without its bucket. */
    SearchPackEncoder writePlace(long key) {
        long within = key & ((1L << PlaceKeys.BITS_IN_BUCKET) - 1);
        for (int shift = 5 * Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            put(within >>> shift);
        }
        return this;
    }

    SearchPackEncoder writeSearchers(long bits) {
        put(Long.bitCount(bits));
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            put(Long.numberOfTrailingZeros(rest));
        }
        return this;
    }

    SearchPackEncoder writeText(String text) {
        return writeBytes(text.getBytes(UTF_8));
    }

    SearchPackEncoder writeBytes(byte[] more) {
        writeVarLong(more.length);
        ensureCapacity(more.length);
        System.arraycopy(more, 0, bytes, size, more.length);
        size += more.length;
        return this;
    }

    byte[] toByteArray() {
        return Arrays.copyOf(bytes, size);
    }

    private void put(long lowest) {
        ensureCapacity(1);
        bytes[size++] = (byte) lowest;
    }

    private void ensureCapacity(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * size));
        }
    }
}
