package org.vicinity.store.business;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A listing field's value as ordered entries that can be set independently. */
record ListingFieldEntries(List<Map.Entry<String, String>> entries) {
    /** The key for a change to the entries' order or spelling rather than to any one entry. */
    static final String ARRANGEMENT = "arrangement";

    static ListingFieldEntries of(Map<String, String> ordered) {
        return new ListingFieldEntries(
                ordered.entrySet().stream().map(Map.Entry::copyOf).toList());
    }

    static ListingFieldEntries of(List<String> members) {
        return new ListingFieldEntries(
                members.stream().map(id -> Map.entry(id, id)).toList());
    }

    List<String> keys() {
        return entries.stream().map(Map.Entry::getKey).toList();
    }

    Map<String, String> toMap() {
        Map<String, String> map = new LinkedHashMap<>();
        entries.forEach(entry -> map.put(entry.getKey(), entry.getValue()));
        return map;
    }

    @Nullable
    String find(String key) {
        return toMap().get(key);
    }

    Set<String> differingFrom(ListingFieldEntries other) {
        Map<String, String> own = toMap();
        Map<String, String> others = other.toMap();
        Set<String> keys = new TreeSet<>(own.keySet());
        keys.addAll(others.keySet());
        keys.removeIf(key -> Objects.equals(own.get(key), others.get(key)));
        if (!keysAmong(others).equals(other.keysAmong(own))) {
            keys.add(ARRANGEMENT);
        }
        return keys;
    }

    /**
     * A copy in which the given keys are set or removed to match the source. A new entry goes after its predecessor in
     * the source.
     */
    ListingFieldEntries with(Set<String> keys, ListingFieldEntries source) {
        Map<String, String> values = toMap();
        List<String> order = new ArrayList<>(keys());
        List<String> sourceOrder = source.keys();
        order.removeIf(key -> keys.contains(key) && !sourceOrder.contains(key));
        int next = 0;
        for (Map.Entry<String, String> entry : source.entries) {
            if (keys.contains(entry.getKey()) && values.put(entry.getKey(), entry.getValue()) == null) {
                order.add(next, entry.getKey());
            }
            next = order.contains(entry.getKey()) ? order.indexOf(entry.getKey()) + 1 : next;
        }
        if (keys.contains(ARRANGEMENT)) {
            order.sort(Comparator.comparingInt(key -> Math.floorMod(sourceOrder.indexOf(key), Integer.MAX_VALUE)));
        }
        return new ListingFieldEntries(order.stream()
                .map(key -> Map.entry(key, Objects.requireNonNull(values.get(key))))
                .toList());
    }

    private List<String> keysAmong(Map<String, String> others) {
        return keys().stream().filter(others::containsKey).toList();
    }
}
