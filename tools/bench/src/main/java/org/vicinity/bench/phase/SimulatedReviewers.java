package org.vicinity.bench.phase;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.vicinity.bench.check.ExpectedRatings;
import org.vicinity.bench.load.LoadClient;
import org.vicinity.bench.load.LoadGenerator;
import org.vicinity.bench.load.LoadRequest;
import org.vicinity.bench.load.ResponseStats;
import org.vicinity.bench.load.TimedResponse;
import org.vicinity.bench.world.GeneratedWorld;
import org.vicinity.bench.world.TextGenerator;
import org.vicinity.identity.Caller;
import org.vicinity.identity.Role;
import org.vicinity.identity.UserId;
import org.vicinity.tokens.TokenIssuer;

/** Simulated users who write new reviews through the API throughout the benchmark. Failed writes are retried. */
public final class SimulatedReviewers implements AutoCloseable {
    /** The design assumes one review to 600 reads, which is this rate at 3,000 reads a second. */
    private static final int BACKGROUND_PER_SECOND = 5;

    private static final int USER_COUNT = 1200;
    private static final Duration RETRY_DELAY = Duration.ofSeconds(1);

    private final GeneratedWorld world;
    private final ExpectedRatings ratings;
    private final LoadClient client;
    private final List<String> authorizations;
    private final Map<Integer, Integer> writesByPlace = new ConcurrentHashMap<>();
    private final AtomicInteger inFlight = new AtomicInteger();
    private final ResponseStats attempts = new ResponseStats();
    private final List<IntConsumer> listeners = new CopyOnWriteArrayList<>();
    private @Nullable WriterThread writer;

    /** A thread that writes at one rate until it is stopped. */
    private record WriterThread(Thread thread, AtomicBoolean stopped) {}

    /** @param response the last attempt's, timed from when the first attempt was due */
    record WriteResult(int place, TimedResponse response) {}

    public SimulatedReviewers(GeneratedWorld world, ExpectedRatings ratings, URI gateway, TokenIssuer issuer) {
        this.world = world;
        this.ratings = ratings;
        this.client = new LoadClient(gateway, 256);
        this.authorizations = IntStream.range(0, USER_COUNT)
                .parallel()
                .mapToObj(n -> new Caller(UserId.random(), "Reviewer " + n, Set.of(Role.USER), null))
                .map(caller -> "Authorization: Bearer " + issuer.issue(caller, Duration.ofHours(3)) + "\r\n")
                .toList();
    }

    /** The listener is called with each place whose review was acknowledged. It must not block. */
    public void addListener(IntConsumer listener) {
        listeners.add(listener);
    }

    /** Writes at the background rate, mostly at popular places, among the first {@code places}. */
    void startBackgroundWrites(int places) {
        startWriting(BACKGROUND_PER_SECOND, random -> pickPopular(places, random), written -> {});
    }

    int pickPopular(int places, RandomGenerator random) {
        return IntStream.generate(() -> world.views().sample(random))
                .filter(place -> place < places && place != world.placeWithFewReviews())
                .findFirst()
                .orElseThrow();
    }

    void startWriting(double perSecond, ToIntFunction<RandomGenerator> places, Consumer<WriteResult> done) {
        stop();
        AtomicBoolean stopped = new AtomicBoolean();
        Thread thread = new Thread(() -> {
            SplittableRandom random = new SplittableRandom();
            for (long due = System.nanoTime(); !stopped.get(); due += LoadGenerator.gapNanos(perSecond, random)) {
                LoadGenerator.waitUntil(due);
                writeOne(places.applyAsInt(random), due, random, done);
            }
        });
        thread.setDaemon(true);
        thread.start();
        writer = new WriterThread(thread, stopped);
    }

    /** False if every user has already reviewed that place. */
    boolean writeOne(int place, long dueNanos, RandomGenerator random, Consumer<WriteResult> done) {
        int nth = writesByPlace.merge(place, 1, Integer::sum);
        if (nth > USER_COUNT) {
            return false;
        }
        int stars = random.nextInt(1, 6);
        LoadRequest request = LoadRequest.json(
                "review",
                "PUT",
                RequestFactory.pathOf(place) + "/reviews/me",
                authorizations.get((place + nth) % USER_COUNT),
                "{\"stars\":" + stars + ",\"text\":\"" + TextGenerator.review(stars, random) + "\"}");
        ExpectedRatings.ReviewWrite write = ratings.recordSent(place, stars, System.nanoTime());
        inFlight.incrementAndGet();
        sendWithRetry(request, dueNanos, response -> {
            if (response.isOk()) {
                write.acknowledge(response.doneNanos());
                listeners.forEach(listener -> listener.accept(place));
            }
            inFlight.decrementAndGet();
            done.accept(new WriteResult(place, response));
        });
        return true;
    }

    /**
     * A retry has the same user and the same stars, so the review counts once whether or not the first attempt got
     * through.
     */
    private void sendWithRetry(LoadRequest request, long dueNanos, Consumer<TimedResponse> done) {
        client.send(request, dueNanos, response -> {
            attempts.add(response);
            if (response.status() == 0 || response.status() >= 500) {
                client.schedule(RETRY_DELAY, () -> sendWithRetry(request, dueNanos, done));
            } else {
                done.accept(response);
            }
        });
    }

    public void stop() {
        if (writer != null) {
            writer.stopped.set(true);
            while (writer.thread.isAlive()) {
                LoadGenerator.pause(Duration.ofMillis(5));
            }
        }
    }

    boolean isIdle() {
        return inFlight.get() == 0;
    }

    public ResponseStats attempts() {
        return attempts;
    }

    @Override
    public void close() {
        stop();
        client.close();
    }
}
