package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.vicinity.bench.load.Tally;

/**
 * Viewport, text and autocomplete searches, in two ways: a few of each on top of the mixed rate, which is what is held to
 * the limit, and as a good part of the mix, at the mixed rate and then at ever lower ones until all limits are kept.
 *
 * @param kinds with ten of each a second on top of the mixed rate
 * @param asPartOfTheMix with each in place of one search in twenty
 */
public record OtherSearches(boolean held, Map<String, Tally.Figures> kinds, List<Mixed.Trial> asPartOfTheMix) {
    private static final double PER_SECOND = 10.0 * Traffic.OTHER_SEARCHES.size();
    private static final List<Double> SHARES_OF_THE_RATE = List.of(1.0, 0.75, 0.5);

    public static OtherSearches measure(Rig rig, double mixedPerSecond) {
        Traffic traffic = rig.traffic();
        Duration hold = rig.pace().hold();
        rig.fillCells(traffic::other, rig.pace().fleetWarmUp().dividedBy(2));
        rig.runIn("other searches", traffic::other, rig.pace().fleetWarmUp().dividedBy(2));
        double perSecond = mixedPerSecond + PER_SECOND;
        Map<String, Tally> tallies = rig.hold(
                () -> traffic.random().nextDouble(perSecond) < PER_SECOND ? traffic.other() : traffic.mixed(),
                perSecond,
                hold.multipliedBy(2));
        boolean held = Traffic.OTHER_SEARCHES.stream().allMatch(tallies::containsKey)
                && tallies.entrySet().stream()
                        .filter(kind -> Traffic.OTHER_SEARCHES.contains(kind.getKey()))
                        .allMatch(kind -> Mixed.keepsTheLimits(Map.ofEntries(kind)));
        List<Mixed.Trial> trials = new ArrayList<>();
        for (double share : SHARES_OF_THE_RATE.subList(0, 1 + rig.pace().lowerRates())) {
            double rate = Math.ceil(share * mixedPerSecond);
            if (trials.stream().noneMatch(Mixed.Trial::held)) {
                trials.add(Mixed.Trial.of(rate, rig.hold(traffic::mixedWithOthers, rate, hold)));
            }
        }
        return new OtherSearches(held, Rig.figures(tallies), trials);
    }
}
