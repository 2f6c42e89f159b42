package org.vicinity.operations.jobs;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Outage;

/** Counts what a job removes. A server that is away fails the job, but only after the rest has been done. */
final class Chores {
    private final Map<String, Integer> removed = new LinkedHashMap<>();
    private @Nullable Outage away;

    void add(String what, IntSupplier chore) {
        try {
            removed.merge(what, chore.getAsInt(), Integer::sum);
        } catch (Outage e) {
            away = e;
        }
    }

    String summary() {
        if (away != null) {
            throw away;
        }
        removed.values().removeIf(count -> count == 0);
        return removed.isEmpty()
                ? "Nothing was due"
                : removed.entrySet().stream()
                        .map(each -> each.getKey() + ": " + each.getValue())
                        .collect(Collectors.joining(", ", "Removed ", ""));
    }
}
