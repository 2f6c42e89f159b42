package org.vicinity.pagecache;

import java.util.function.Function;
import tools.jackson.databind.json.JsonMapper;

/** How a page is written in Redis, and read back. Its text is never empty. */
public record PageForm<T>(Function<T, String> write, Function<String, T> read) {
    public static <P> PageForm<P> json(Class<P> type) {
        JsonMapper json = JsonMapper.shared();
        return new PageForm<>(json::writeValueAsString, text -> json.readValue(text, type));
    }
}
