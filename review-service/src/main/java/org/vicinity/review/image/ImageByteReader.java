package org.vicinity.review.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;

/** Reads the tags and small integers that image files are made of. */
final class ImageByteReader {
    private ImageByteReader() {}

    static int readUnsignedByte(ByteBuffer bytes, int offset) {
        return Byte.toUnsignedInt(bytes.get(offset));
    }

    static String readTag(ByteBuffer bytes, int offset, int length) {
        byte[] tag = new byte[length];
        bytes.get(offset, tag);
        return new String(tag, ISO_8859_1);
    }

    static boolean startsWith(ByteBuffer bytes, String tag) {
        return bytes.limit() >= tag.length() && readTag(bytes, 0, tag.length()).equals(tag);
    }
}
