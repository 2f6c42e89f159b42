package org.vicinity.bench.phase;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.vicinity.bench.load.Tally;

/**
 * The selective search at a fixed rate in the first tenth of the cities, before and after the rest are imported.
 *
 * @param medianRatios after over before
 */
public record Growth(
        boolean held,
        Map<String, Double> medianRatios,
        Map<String, Tally.Figures> before,
        Map<String, Tally.Figures> after) {
    private static final int CACHED_PER_SECOND = 300;
    private static final int UNCACHED_PER_SECOND = 100;
    private static final double LIMIT = 1.5;

    public static Growth of(Map<String, Tally.Figures> before, Map<String, Tally.Figures> after) {
        Map<String, Double> ratios = new TreeMap<>();
        before.forEach((kind, was) ->
                ratios.put(kind, Objects.requireNonNull(after.get(kind)).p50Ms() / was.p50Ms()));
        return new Growth(ratios.values().stream().allMatch(ratio -> ratio < LIMIT), ratios, before, after);
    }

    /** Cold code at the smaller size would hide growth, so that size gets a warm-up of its own. */
    public static Map<String, Tally.Figures> before(Rig rig) {
        Traffic traffic = rig.trafficAmong(rig.world().firstTenth());
        rig.runIn(
                "searches",
                traffic::selective,
                rig.pace().fleetWarmUp().multipliedBy(3).dividedBy(5));
        rig.reviewers().writeAsUsual(rig.world().firstTenth());
        rig.runIn(
                "uncached searches",
                traffic::uncached,
                rig.pace().fleetWarmUp().multipliedBy(3).dividedBy(2));
        // The first round is for the compilers, which catch up only once the cores are not full.
        round(rig);
        return latencies(rig);
    }

    /** For each kind, the round with the middle median. The two sizes cannot take turns, so one disturbed round must not decide. */
    public static Map<String, Tally.Figures> latencies(Rig rig) {
        Map<String, List<Tally.Figures>> rounds = new TreeMap<>();
        for (int done = 0; done < rig.pace().rounds(); done++) {
            round(rig)
                    .forEach((kind, figures) -> rounds.computeIfAbsent(kind, any -> new ArrayList<>())
                            .add(figures));
        }
        Map<String, Tally.Figures> middle = new TreeMap<>();
        rounds.forEach((kind, all) -> {
            all.sort(Comparator.comparingDouble(Tally.Figures::p50Ms));
            middle.put(kind, all.get(all.size() / 2));
        });
        return middle;
    }

    private static Map<String, Tally.Figures> round(Rig rig) {
        Traffic traffic = rig.trafficAmong(rig.world().firstTenth());
        Pace pace = rig.pace();
        rig.contender("first cities", traffic::selective).run(16, pace.step());
        Map<String, Tally> tallies = new TreeMap<>(rig.hold(traffic::selective, CACHED_PER_SECOND, pace.hold()));
        tallies.putAll(rig.hold(traffic::uncached, UNCACHED_PER_SECOND, pace.hold()));
        return Rig.figures(tallies);
    }
}
