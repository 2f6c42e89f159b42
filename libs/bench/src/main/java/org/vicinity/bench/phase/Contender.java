package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.vicinity.bench.load.Call;
import org.vicinity.bench.load.Client;
import org.vicinity.bench.load.Load;
import org.vicinity.bench.load.Tally;

/**
 * One system with one kind of request.
 *
 * @param connections the numbers to choose from; the middle one warms it up
 */
record Contender(String name, List<Integer> connections, BiFunction<Integer, Duration, Tally> closedLoop) {
    private static final double GAIN = 1.03;
    private static final double HIT_RATE_GAIN = 0.005;
    private static final int LEVEL_STEPS = 3;

    static Contender overHttp(String name, Client client, Supplier<Call> calls) {
        return new Contender(name, List.of(16, 64, 192), (count, time) -> Load.closed(client, calls, count, time));
    }

    Tally run(int count, Duration time) {
        return closedLoop.apply(count, time);
    }

    /** Until neither throughput nor hit rate has set a record for three steps. Gives the last step. */
    Tally warmUp(Duration step, Duration limit) {
        long end = System.nanoTime() + limit.toNanos();
        double bestRate = 0;
        double bestHitRate = 0;
        for (int level = 0; ; ) {
            Tally tally = run(connections.get(connections.size() / 2), step);
            boolean rising = tally.perSecond() > bestRate * GAIN || tally.hitRate() > bestHitRate + HIT_RATE_GAIN;
            level = rising ? 0 : level + 1;
            if (level == LEVEL_STEPS || System.nanoTime() - end >= 0) {
                return tally;
            }
            bestRate = Math.max(bestRate, tally.perSecond());
            bestHitRate = Math.max(bestHitRate, tally.hitRate());
        }
    }
}
