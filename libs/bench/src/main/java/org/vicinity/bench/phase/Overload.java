package org.vicinity.bench.phase;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.vicinity.bench.load.Client;
import org.vicinity.bench.load.Load;
import org.vicinity.bench.load.Tally;

/**
 * Uncached searches at three times what the fleet can answer, and then the mix at half its rate.
 *
 * @param shed the 503s with {@code Retry-After}; any other error fails the test
 * @param recoverySeconds until the start of the first second that kept the mix's limits; null if none did
 */
public record Overload(
        boolean held,
        double capacityPerSecond,
        double offeredPerSecond,
        long shed,
        double shedP50Ms,
        double shedP99Ms,
        Tally.Figures answers,
        @Nullable Double recoverySeconds) {
    private static final int CONNECTIONS = 2000;
    private static final double QUICK_MS = 1000;
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    public static Overload measure(Rig rig, double mixedPerSecond) {
        Traffic traffic = rig.traffic();
        double capacity = Math.max(
                1,
                rig.contender("uncached", traffic::uncached)
                        .run(16, rig.pace().slice())
                        .perSecond());
        Tally tally = new Tally();
        long overNanos = System.nanoTime() + rig.pace().hold().toNanos();
        try (Client crowd = new Client(rig.address(), CONNECTIONS)) {
            Load.open(
                            crowd,
                            traffic::uncached,
                            3 * capacity,
                            Duration.ZERO,
                            rig.pace().hold())
                    .values()
                    .forEach(tally::add);
        }
        Double recovery = null;
        while (recovery == null && System.nanoTime() - overNanos < PATIENCE.toNanos()) {
            double waited = (System.nanoTime() - overNanos) / 1e9;
            if (Mixed.keepsTheLimits(Load.open(
                    rig.gateway(), traffic::mixed, mixedPerSecond / 2, Duration.ZERO, Duration.ofSeconds(1)))) {
                recovery = waited;
            }
        }
        boolean held = tally.shed() > 0
                && tally.errors() == tally.shed()
                && tally.shedMs(99) < QUICK_MS
                && tally.perSecond() >= capacity / 2
                && recovery != null;
        return new Overload(
                held,
                Math.round(capacity),
                Math.round(3 * capacity),
                tally.shed(),
                tally.shedMs(50),
                tally.shedMs(99),
                tally.figures(),
                recovery);
    }
}
