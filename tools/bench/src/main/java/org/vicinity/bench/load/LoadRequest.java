package org.vicinity.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One serialised HTTP request.
 *
 * @param kind the name under which it is counted
 * @param reader receives the response with its body; if null, the body is discarded unread
 */
public record LoadRequest(String kind, String raw, @Nullable Consumer<TimedResponse> reader) {
    private static final String VERSION_AND_HOST = " HTTP/1.1\r\nHost: localhost\r\n";

    /** @param headers whole header lines, each ending in CRLF */
    public static LoadRequest get(String kind, String path, String headers) {
        return new LoadRequest(kind, "GET " + path + VERSION_AND_HOST + headers + "\r\n", null);
    }

    public static LoadRequest json(String kind, String method, String path, String headers, String body) {
        return new LoadRequest(
                kind,
                method + " " + path + VERSION_AND_HOST + headers + "Content-Type: application/json\r\nContent-Length: "
                        + body.getBytes(UTF_8).length + "\r\n\r\n" + body,
                null);
    }

    public LoadRequest withReader(Consumer<TimedResponse> newReader) {
        return new LoadRequest(kind, raw, newReader);
    }
}
