package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.vicinity.bench.load.Tally;

/**
 * Viewport, text and autocomplete searches, in two ways: a few of each on top of the mixed rate, which is what is held to
 * the limit, and as a good part of the mix, at the mixed rate and then at ever lower ones until all limits are kept.
 *
 * @param kinds with ten of each a second on top of the mixed rate
 * @param atLowerRates if that missed the limit, the same with the mixed rate lowered by tenths
 * @param asPartOfTheMix with each in place of one search in twenty
 */
public record OtherSearches(
        boolean held,
        Map<String, Tally.Figures> kinds,
        List<Mixed.Trial> atLowerRates,
        List<Mixed.Trial> asPartOfTheMix) {
    private static final double PER_SECOND = 10.0 * Traffic.OTHER_SEARCHES.size();
    private static final List<Double> SHARES_OF_THE_RATE = List.of(1.0, 0.75, 0.5);

    public static OtherSearches measure(Rig rig, double mixedPerSecond) {
        Traffic traffic = rig.traffic();
        Duration hold = rig.pace().hold();
        rig.fillCells(traffic::other, rig.pace().fleetWarmUp().dividedBy(2));
        rig.runIn("other searches", traffic::other, rig.pace().fleetWarmUp().dividedBy(2));
        // No page has been asked for meanwhile, so those in memory have expired.
        rig.hold(traffic::mixed, mixedPerSecond / 2, hold);
        Map<String, Tally> tallies = onTopOf(rig, traffic, mixedPerSecond);
        boolean held = keepTheirLimit(tallies);
        List<Mixed.Trial> lower = new ArrayList<>();
        double lowered = mixedPerSecond;
        for (boolean kept = held; !kept && lower.size() < rig.pace().lowerRates(); ) {
            lowered = Math.ceil(0.9 * lowered);
            Map<String, Tally> again = onTopOf(rig, traffic, lowered);
            kept = keepTheirLimit(again);
            lower.add(new Mixed.Trial(lowered, kept, Rig.figures(again)));
        }
        List<Mixed.Trial> trials = new ArrayList<>();
        for (double share : SHARES_OF_THE_RATE.subList(0, 1 + rig.pace().lowerRates())) {
            double rate = Math.ceil(share * mixedPerSecond);
            if (trials.stream().noneMatch(Mixed.Trial::held)) {
                trials.add(Mixed.Trial.of(rate, rig.hold(traffic::mixedWithOthers, rate, hold)));
            }
        }
        return new OtherSearches(held, Rig.figures(tallies), lower, trials);
    }

    private static Map<String, Tally> onTopOf(Rig rig, Traffic traffic, double mixedPerSecond) {
        double perSecond = mixedPerSecond + PER_SECOND;
        return rig.hold(
                () -> traffic.random().nextDouble(perSecond) < PER_SECOND ? traffic.other() : traffic.mixed(),
                perSecond,
                rig.pace().hold().multipliedBy(2));
    }

    private static boolean keepTheirLimit(Map<String, Tally> tallies) {
        return Traffic.OTHER_SEARCHES.stream()
                .allMatch(kind -> tallies.containsKey(kind)
                        && Mixed.keepsTheLimits(Map.of(kind, Objects.requireNonNull(tallies.get(kind)))));
    }
}
