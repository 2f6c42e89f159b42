package org.vicinity.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;

/** Decodes a text file of the site's, and refuses another encoding instead of showing replacement characters. */
public final class Utf8Decoder {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Utf8Decoder() {}

    public static String decode(byte[] content) {
        CharBuffer decoded = CharBuffer.allocate(content.length);
        boolean failed = UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(content), decoded, true)
                .isError();
        String text = decoded.flip().toString();
        if (failed) {
            throw new InvalidFileException(
                    1 + (int) text.chars().filter(c -> c == '\n').count(), "the text is not UTF-8");
        }
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }
}
