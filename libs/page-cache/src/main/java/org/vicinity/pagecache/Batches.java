package org.vicinity.pagecache;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.vicinity.places.Outage;

/**
 * Takes the questions of many threads to one server in one round trip, in the order in which they came. A round trip
 * costs far more than one more question in it, so when callers coincide, the next batch gathers for up to 3 ms. A caller
 * who is alone never waits.
 */
public final class Batches<Q, A> implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Batches.class);
    private static final int MAX_BATCH = 128;
    private static final int MAX_QUEUED = 2048;
    private static final long GATHER_NANOS_PER_CALLER = 500_000;
    private static final long MAX_GATHER_NANOS = 3_000_000;

    private final String server;
    private final Function<List<Q>, List<A>> roundTrip;
    private final BlockingQueue<Pending<Q, A>> queue = new ArrayBlockingQueue<>(MAX_QUEUED);
    private final Thread carrier;

    private record Pending<P, R>(P question, @Nullable CompletableFuture<R> answer) {}

    /**
     * @param server as clients may be told of it
     * @param roundTrip gives an answer for each question, in order
     */
    public Batches(String server, Function<List<Q>, List<A>> roundTrip) {
        this.server = server;
        this.roundTrip = roundTrip;
        this.carrier = new Thread(this::carry, "batches: " + server);
        carrier.setDaemon(true);
        carrier.start();
    }

    /** Throws what its round trip threw, or an {@link Outage} when the queue is full or patience runs out. */
    public A ask(Q question, Duration patience) {
        CompletableFuture<A> answer = new CompletableFuture<>();
        if (!queue.offer(new Pending<>(question, answer))) {
            throw away(null);
        }
        try {
            return answer.get(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (TimeoutException e) {
            answer.cancel(false);
            throw away(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw away(e);
        }
    }

    /** For what may be lost: it is dropped if the queue is full or its round trip fails. */
    void tell(Q news) {
        queue.offer(new Pending<>(news, null));
    }

    @Override
    public void close() {
        carrier.interrupt();
    }

    private void carry() {
        try {
            while (true) {
                List<Pending<Q, A>> batch = new ArrayList<>(List.of(queue.take()));
                queue.drainTo(batch, MAX_BATCH - 1);
                long started = System.nanoTime();
                int callers = deliver(batch);
                if (queue.size() < MAX_BATCH / 2) {
                    long gather = Math.min(MAX_GATHER_NANOS, (callers - 1) * GATHER_NANOS_PER_CALLER);
                    LockSupport.parkNanos(started + gather - System.nanoTime());
                }
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns how many callers it answered. */
    private int deliver(List<Pending<Q, A>> batch) {
        batch.removeIf(each -> each.answer() != null && each.answer().isCancelled());
        int callers = 0;
        try {
            List<A> answers = batch.isEmpty()
                    ? List.of()
                    : roundTrip.apply(batch.stream().map(Pending::question).toList());
            for (int i = 0; i < batch.size(); i++) {
                CompletableFuture<A> answer = batch.get(i).answer();
                if (answer != null && answer.complete(answers.get(i))) {
                    callers++;
                }
            }
        } catch (RuntimeException | Error e) {
            LOG.debug("A round trip failed", e);
            for (Pending<Q, A> each : batch) {
                if (each.answer() != null) {
                    each.answer().completeExceptionally(e);
                }
            }
        }
        return callers;
    }

    private Outage away(@Nullable Throwable cause) {
        return new Outage(server + " is not answering", cause);
    }
}
