package org.vicinity.bench.phase;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.vicinity.bench.load.Tally;

/**
 * The highest arrival rate of one search to two pages that the fleet sustains.
 *
 * @param perSecond 0 if no trial kept the limits
 */
public record Mixed(double perSecond, double closedLoopPerSecond, List<Trial> trials) {
    private static final double SEARCH_P99_MS = 200;
    private static final double PAGE_P99_MS = 150;
    private static final int EXTRA_TRIALS = 3;
    private static final int CONFIRMATIONS = 4;
    private static final int HOLDS_TO_CONFIRM = 3;

    public record Trial(double offeredPerSecond, boolean held, Map<String, Tally.Figures> kinds) {
        static Trial of(double offered, Map<String, Tally> tallies) {
            return new Trial(offered, keepsTheLimits(tallies), Rig.figures(tallies));
        }
    }

    /** Halves the gap between a rate that held and one that did not, which at first is just above the closed loop's. */
    public static Mixed measure(Rig rig) {
        Traffic traffic = rig.traffic();
        Contender mix = rig.contender("mixed", traffic::mixed);
        mix.warmUp(rig.pace().step(), rig.pace().warmUp());
        double peak = mix.connections().stream()
                .mapToDouble(count -> mix.run(count, rig.pace().slice()).perSecond())
                .max()
                .orElseThrow();
        List<Trial> trials = new ArrayList<>();
        double held = 0;
        double failed = 1.1 * peak;
        while (peak > 0 && trials.size() < rig.pace().trials() + (held == 0 ? EXTRA_TRIALS : 0)) {
            double rate = Math.ceil(held == 0 ? failed * 0.67 : (held + failed) / 2);
            Trial trial =
                    Trial.of(rate, rig.hold(traffic::mixed, rate, rig.pace().hold()));
            trials.add(trial);
            rig.say("mixed: %.0f/s %s", rate, trial.held ? "held" : "did not hold");
            if (trial.held) {
                held = rate;
            } else {
                failed = rate;
            }
        }
        return new Mixed(held == 0 ? 0 : confirmed(rig, held, trials), Math.round(peak), trials);
    }

    /** A short trial at the edge may hold by luck, so the rate falls by tenths until it lasts a longer one. */
    private static double confirmed(Rig rig, double found, List<Trial> trials) {
        double rate = found;
        for (int tried = 0; tried < CONFIRMATIONS; tried++, rate = Math.ceil(0.9 * rate)) {
            Trial trial = Trial.of(
                    rate, rig.hold(rig.traffic()::mixed, rate, rig.pace().hold().multipliedBy(HOLDS_TO_CONFIRM)));
            trials.add(trial);
            rig.say("mixed: %.0f/s %s for longer", rate, trial.held ? "held" : "did not hold");
            if (trial.held) {
                return rate;
            }
        }
        return 0;
    }

    static boolean keepsTheLimits(Map<String, Tally> tallies) {
        return !tallies.isEmpty()
                && tallies.entrySet().stream()
                        .allMatch(kind -> kind.getValue().errors() == 0
                                && kind.getValue().ms(99)
                                        < (kind.getKey().equals(Traffic.PAGE) ? PAGE_P99_MS : SEARCH_P99_MS));
    }
}
