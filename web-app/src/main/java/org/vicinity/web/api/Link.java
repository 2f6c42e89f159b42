package org.vicinity.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A path with a query string, of the API or of a page. Whatever is put into it is checked or escaped. */
public final class Link {
    private static final Pattern ID = Pattern.compile("[\\w-]{1,64}");

    private final String text;

    private Link(String text) {
        this.text = text;
    }

    /** Each <code>{}</code> takes an id. Text that is no id could reach another route, so it is a 404. */
    public static Link to(String pattern, String... ids) {
        String path = pattern;
        for (String id : ids) {
            if (!ID.matcher(id).matches()) {
                throw Problem.notFound();
            }
            path = path.replaceFirst("\\{}", id);
        }
        return new Link(path);
    }

    /** A value that is null or empty is left out. */
    public Link with(String name, @Nullable Object value) {
        if (value == null || value.toString().isEmpty()) {
            return this;
        }
        String escaped = URLEncoder.encode(value.toString(), UTF_8).replace("%2C", ",");
        return new Link(text + (text.contains("?") ? "&" : "?") + name + "=" + escaped);
    }

    public Link with(Map<String, String> values) {
        Link link = this;
        for (Map.Entry<String, String> value : values.entrySet()) {
            link = link.with(value.getKey(), value.getValue());
        }
        return link;
    }

    @Override
    public String toString() {
        return text;
    }
}
