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

/** Generates closed-loop and open-loop load. Both return once no request is in flight. */
public final class LoadGenerator {
    private static final Duration DRAIN_TIMEOUT = Duration.ofMillis(500);

    private LoadGenerator() {}

    /**
     * Closed loop: each connection sends its next request as soon as it has a response. Responses after the end count
     * only if they are errors.
     */
    public static ResponseStats runClosedLoop(
            LoadClient client, Supplier<LoadRequest> requests, int connections, Duration time) {
        ResponseStats stats = new ResponseStats().withDuration(time);
        Semaphore ended = new Semaphore(0);
        long end = System.nanoTime() + time.toNanos();
        class RequestLoop implements Consumer<TimedResponse> {
            void sendNext() {
                client.send(requests.get(), System.nanoTime(), this);
            }

            @Override
            public void accept(TimedResponse response) {
                boolean inTime = response.doneNanos() - end < 0;
                if (inTime || !response.isOk()) {
                    stats.add(response);
                }
                if (inTime) {
                    sendNext();
                } else {
                    ended.release();
                }
            }
        }
        for (int i = 0; i < connections; i++) {
            client.schedule(Duration.ZERO, new RequestLoop()::sendNext);
        }
        ended.acquireUninterruptibly(connections);
        return stats;
    }

    /**
     * Open loop: requests fall due at random, at that mean rate, whatever the server does. Latency counts from when
     * each was due, so a stall is charged to every request that it delayed. Requests due during the lead-in are not
     * counted.
     */
    public static Map<String, ResponseStats> runOpenLoop(
            LoadClient client, Supplier<LoadRequest> requests, double perSecond, Duration leadIn, Duration time) {
        Map<String, ResponseStats> statsByKind = new TreeMap<>();
        ResponseStats uncounted = new ResponseStats();
        Semaphore completed = new Semaphore(0);
        SplittableRandom random = new SplittableRandom();
        int sent = 0;
        long start = System.nanoTime() + leadIn.toNanos();
        for (long due = System.nanoTime(); due - start < time.toNanos(); due += gapNanos(perSecond, random)) {
            LoadRequest request = requests.get();
            ResponseStats stats = due - start < 0
                    ? uncounted
                    : statsByKind.computeIfAbsent(request.kind(), kind -> new ResponseStats().withDuration(time));
            waitUntil(due);
            client.send(request, due, response -> {
                stats.add(response);
                completed.release();
            });
            sent++;
        }
        for (long end = System.nanoTime() + DRAIN_TIMEOUT.toNanos();
                completed.availablePermits() < sent && System.nanoTime() - end < 0; ) {
            pause(Duration.ofMillis(5));
        }
        client.failWaiting();
        completed.acquireUninterruptibly(sent);
        return statsByKind;
    }

    /** A random gap between two arrivals of a Poisson process. */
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
