package org.vicinity.activity.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/** Reads what {@link SearchPackEncoder} wrote, and throws {@link BufferUnderflowException} if the input is truncated. */
final class SearchPackDecoder {
    private final ByteBuffer bytes;

    SearchPackDecoder(byte[] bytes) {
        this.bytes = ByteBuffer.wrap(bytes);
    }

    boolean hasMore() {
        return bytes.hasRemaining();
    }

    long readVarLong() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = bytes.get();
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }

    int readVarInt() {
        return Math.toIntExact(readVarLong());
    }

    long readPlace(int bucket) {
        return (long) bucket << PlaceKeys.BITS_IN_BUCKET
                | (bytes.getShort() & 0xffffL) << Integer.SIZE
                | (bytes.getInt() & 0xffffffffL);
    }

    long readSearchers() {
        long bits = 0;
        for (int left = bytes.get(); left > 0; left--) {
            bits |= 1L << bytes.get();
        }
        return bits;
    }

    String readText() {
        return new String(readBytes(), UTF_8);
    }

    byte[] readBytes() {
        int length = readVarInt();
        if (length < 0 || length > bytes.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] result = new byte[length];
        bytes.get(result);
        return result;
    }
}
