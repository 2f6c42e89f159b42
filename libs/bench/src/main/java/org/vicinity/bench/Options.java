package org.vicinity.bench;

import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.vicinity.bench.phase.Pace;
import org.vicinity.bench.phase.Phase;

/**
 * @param keep the data directory, if it is to stay
 * @param only empty for all
 * @param settings for the fleet, as {@code up --set} takes them
 */
public record Options(boolean quick, @Nullable Path keep, Set<Phase> only, Map<String, String> settings) {
    int places() {
        return quick ? 100_000 : 1_000_000;
    }

    Pace pace() {
        return quick ? Pace.QUICK : Pace.FULL;
    }

    /** With those that they build on. A quick run has too few places to show growth. */
    Set<Phase> phases() {
        Set<Phase> phases = only.isEmpty() ? EnumSet.allOf(Phase.class) : EnumSet.copyOf(only);
        if (quick && only.isEmpty()) {
            phases.remove(Phase.GROWTH);
        }
        if (!Collections.disjoint(phases, Set.of(Phase.OTHERS, Phase.FRESHNESS, Phase.OVERLOAD))) {
            phases.add(Phase.MIXED);
        }
        if (phases.contains(Phase.PAGE) || phases.contains(Phase.MIXED)) {
            phases.add(Phase.EMPTY);
        }
        return phases;
    }
}
