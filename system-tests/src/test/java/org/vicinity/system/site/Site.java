package org.vicinity.system.site;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.awaitility.core.ConditionFactory;
import org.vicinity.cli.fleet.Fleet;
import org.vicinity.cli.fleet.Lag;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.places.BusinessId;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Role;
import org.vicinity.places.Stars;
import org.vicinity.places.UserId;
import org.vicinity.store.review.Author;
import org.vicinity.store.review.Opinion;
import org.vicinity.store.review.ReviewStore;
import org.vicinity.store.review.ReviewWriter;

/**
 * The fleet that the tests share, started by the real command on first use and stopped when they end. With
 * {@code -Dfleet.running} they use the one that already runs in {@code -Dfleet.data}.
 */
public final class Site {
    private static Site shared;

    private final Api visitor;
    private final Fleet fleet;
    private final Lag lag;
    private final Map<Role, Api> staff = new ConcurrentHashMap<>();

    private Site() {
        if (System.getProperty("fleet.running") == null) {
            start();
        }
        visitor = new Api(LocalFleet.fromEnvironment().address());
        fleet = Fleet.connectWithJpa(ReviewStore.class);
        lag = new Lag(fleet);
    }

    public static synchronized Site get() {
        if (shared == null) {
            shared = new Site();
        }
        return shared;
    }

    public Api visitor() {
        return visitor;
    }

    public Api as(Role role) {
        return staff.computeIfAbsent(
                role,
                any -> visitor.bearing(
                        Command.run("token", role.id()).succeeded().out()));
    }

    public Person signUp(String name) {
        return Person.signUp(visitor, name);
    }

    /** Adds a business as a moderator. The fields come as name, value, name, value. */
    public String add(String name, GeoPoint at, Object... fields) {
        Map<Object, Object> listing = new HashMap<>(
                Map.of("name", name, "lat", at.lat(), "lng", at.lng(), "categories", List.of("restaurant")));
        for (int i = 0; i < fields.length; i += 2) {
            listing.put(fields[i], fields[i + 1]);
        }
        return as(Role.MODERATOR)
                .post("/v1/businesses", listing)
                .expect(201)
                .get("id")
                .asString();
    }

    /** Generated reviews through the store's own writer, for tests that need more reviewers than they could sign up. */
    public void rate(String business, List<Integer> stars) {
        fleet.get(ReviewWriter.class)
                .addGenerated(
                        new BusinessId(business),
                        IntStream.range(0, stars.size())
                                .mapToObj(i -> new ReviewWriter.Generated(
                                        new Author(UserId.knownElsewhere("test " + business, "" + i), "Reviewer " + i),
                                        new Opinion(new Stars(stars.get(i)), "Visit " + i),
                                        Instant.parse("2026-01-01T00:00:00Z").plusSeconds(i / 3)))
                                .toList());
    }

    /** Returns once every earlier write is in search and has left Redis. */
    public void settle() {
        lag.awaitVisible();
    }

    public Fleet fleet() {
        return fleet;
    }

    public Lag lag() {
        return lag;
    }

    /** The freshness promise. */
    public static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(60)).pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(100));
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void start() {
        Command.run("down").succeeded();
        Command.of(Map.of(), List.of("rm", "-rf", System.getenv("VICINITY_DATA")))
                .succeeded();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Command.run("down")));
        List<Object> up = new ArrayList<>(List.of("up", "--detach", "--port", freePort()));
        if (System.getProperty("reference.data") != null) {
            up.add("--empty");
        }
        if (Containers.WANTED) {
            Containers.start().forEach((name, value) -> up.addAll(List.of("--set", name + "=" + value)));
        }
        Command.run(up.toArray()).succeeded();
    }
}
