package org.vicinity.places;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.NameSuggester;

/**
 * Something that a place offers or does not, read from {@code attributes.txt}. Attributes sort in the file's order, and
 * only their ids are stored.
 */
public final class Attribute implements Comparable<Attribute> {
    private static final Map<String, Attribute> BY_ID = load();
    private static final List<Attribute> ALL = List.copyOf(BY_ID.values());

    public static final Attribute WHEELCHAIR = get("wheelchair");
    public static final Attribute OUTDOOR_SEATING = get("outdoor_seating");
    public static final Attribute TAKEAWAY = get("takeaway");
    public static final Attribute VEGETARIAN = get("vegetarian");
    public static final Attribute VEGAN = get("vegan");

    private final String id;
    private final String label;
    private final int position;

    private Attribute(String id, String label, int position) {
        this.id = id;
        this.label = label;
        this.position = position;
    }

    public static List<Attribute> all() {
        return ALL;
    }

    public static Optional<Attribute> find(String id) {
        return Optional.ofNullable(BY_ID.get(id));
    }

    /** Refuses an unknown id, and suggests the closest one. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Attribute get(String id) {
        return find(id).orElseThrow(() -> NameSuggester.unknown("attribute", id, BY_ID.keySet()));
    }

    @JsonValue
    public String id() {
        return id;
    }

    /** In English, such as "Dogs allowed". */
    public String label() {
        return label;
    }

    @Override
    public int compareTo(Attribute other) {
        return Integer.compare(position, other.position);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Attribute attribute && position == attribute.position;
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }

    private static Map<String, Attribute> load() {
        Map<String, Attribute> byId = new LinkedHashMap<>();
        try (InputStream in = Objects.requireNonNull(Attribute.class.getResourceAsStream("attributes.txt"))) {
            new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .forEach(line -> {
                        String[] fields = line.strip().split("\\s*\\|\\s*", -1);
                        if (fields.length != 2 || !fields[0].matches("[a-z][a-z0-9_]*")) {
                            throw new IllegalStateException("attributes.txt needs 'id | label', but has: " + line);
                        }
                        if (byId.put(fields[0], new Attribute(fields[0], fields[1], byId.size())) != null) {
                            throw new IllegalStateException("attributes.txt lists " + fields[0] + " twice");
                        }
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return byId;
    }
}
