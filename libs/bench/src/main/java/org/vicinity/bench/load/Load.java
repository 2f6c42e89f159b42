package org.vicinity.bench.load;

import java.time.Duration;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The two ways to load a server. Both return once nothing is under way. */
public final class Load {
    private static final Duration GRACE = Duration.ofMillis(500);

    private Load() {}

    /** Closed loop: each connection asks again as soon as it is answered. Late replies count only if they are errors. */
    public static Tally closed(Client client, Supplier<Call> calls, int connections, Duration time) {
        Tally tally = new Tally().over(time);
        Semaphore ended = new Semaphore(0);
        long end = System.nanoTime() + time.toNanos();
        class Asker implements Consumer<Reply> {
            void ask() {
                client.send(calls.get(), System.nanoTime(), this);
            }

            @Override
            public void accept(Reply reply) {
                boolean inTime = reply.doneNanos() - end < 0;
                if (inTime || !reply.isOk()) {
                    tally.add(reply);
                }
                if (inTime) {
                    ask();
                } else {
                    ended.release();
                }
            }
        }
        for (int i = 0; i < connections; i++) {
            client.later(Duration.ZERO, new Asker()::ask);
        }
        ended.acquireUninterruptibly(connections);
        return tally;
    }

    /**
     * Open loop: requests fall due at random, at that mean rate, whatever the server does. Latency counts from when each
     * was due, so a stall is charged to every request that it held up. Those due in the lead-in are not counted.
     */
    public static Map<String, Tally> open(
            Client client, Supplier<Call> calls, double perSecond, Duration leadIn, Duration time) {
        Map<String, Tally> tallies = new TreeMap<>();
        Tally uncounted = new Tally();
        Semaphore replies = new Semaphore(0);
        SplittableRandom random = new SplittableRandom();
        int sent = 0;
        long start = System.nanoTime() + leadIn.toNanos();
        for (long due = System.nanoTime(); due - start < time.toNanos(); due += gapNanos(perSecond, random)) {
            Call call = calls.get();
            Tally tally =
                    due - start < 0 ? uncounted : tallies.computeIfAbsent(call.kind(), kind -> new Tally().over(time));
            waitUntil(due);
            client.send(call, due, reply -> {
                tally.add(reply);
                replies.release();
            });
            sent++;
        }
        for (long end = System.nanoTime() + GRACE.toNanos();
                replies.availablePermits() < sent && System.nanoTime() - end < 0; ) {
            pause(Duration.ofMillis(5));
        }
        client.abandonWaiting();
        replies.acquireUninterruptibly(sent);
        return tallies;
    }

    /** Between the arrivals of a Poisson process. */
    public static long gapNanos(double perSecond, RandomGenerator random) {
        return (long) (random.nextExponential() * 1e9 / perSecond);
    }

    public static void pause(Duration time) {
        waitUntil(System.nanoTime() + time.toNanos());
    }

    public static void waitUntil(long nanos) {
        for (long left = nanos - System.nanoTime(); left > 0; left = nanos - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
