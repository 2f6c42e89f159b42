package org.vicinity.system.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.launcher.ProcessStatus;
import org.vicinity.system.site.Answer;
import org.vicinity.system.site.Api;
import org.vicinity.system.site.Command;
import org.vicinity.system.site.Site;

/** One story on one data directory, since a start is the costly part. */
class RecoveryIT {
    private static final Duration DEADLINE = Duration.ofMinutes(3);
    private static final String NEARBY = "lat=37.77&lng=-122.42";

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        vicinity("down");
    }

    @Test
    void aFleetComesBackFromKillsWithItsDataAndDownLeavesNothing() {
        LocalFleet fleet = LocalFleet.at(data());
        vicinity("up", "--detach", "--empty", "--port", 0).succeeded();
        Api visitor = new Api(fleet.address());
        String token = vicinity("token", "moderator").succeeded().out().strip();
        String id = visitor.bearing(token)
                .post(
                        "/v1/businesses",
                        Map.of("name", "Still Here", "lat", 37.77, "lng", -122.42, "categories", List.of("tea")))
                .expect(201)
                .get("id")
                .asString();

        List<Long> victims = fleet.processes().stream()
                .filter(process ->
                        Set.of("search-service", "postgres-shard-0", "kafka").contains(process.name()))
                .map(ProcessStatus::pid)
                .toList();
        assertThat(victims).hasSize(3).allMatch(RecoveryIT::kill);
        await().atMost(DEADLINE)
                .untilAsserted(() -> assertThat(fleet.processes())
                        .allMatch(process -> process.state().equals("up") && !victims.contains(process.pid())));
        Site.soon()
                .untilAsserted(() ->
                        assertThat(Answer.each(visitor.search(NEARBY), "name")).containsExactly("Still Here"));

        List<ProcessHandle> orphans = family(fleet);
        kill(fleet.launcherPid().orElseThrow());
        await().atMost(DEADLINE).until(() -> fleet.launcherPid().isEmpty());
        assertThat(fleet.processes()).allMatch(process -> process.state().equals("orphaned"));
        vicinity("up", "--detach", "--port", visitor.address().getPort()).succeeded();

        assertThat(orphans).noneMatch(RecoveryIT::runs);
        assertThat(visitor.page(id).get("name").asString()).isEqualTo("Still Here");
        visitor.bearing(token)
                .review(id, 5, "The token from before the kill still works")
                .ok();
        Site.soon()
                .untilAsserted(() -> assertThat(Answer.each(visitor.search(NEARBY), "rating"))
                        .containsExactly("5.0"));

        List<ProcessHandle> running = family(fleet);
        vicinity("down").succeeded();
        assertThat(running).noneMatch(RecoveryIT::runs);
        assertThat(vicinity("status").exit()).isNotZero();
    }

    private static List<ProcessHandle> family(LocalFleet fleet) {
        List<ProcessHandle> family = ProcessHandle.of(fleet.launcherPid().orElseThrow())
                .orElseThrow()
                .descendants()
                .toList();
        assertThat(family).hasSizeGreaterThan(fleet.processes().size()).anyMatch(RecoveryIT::runs);
        return family;
    }

    private static boolean kill(long pid) {
        return ProcessHandle.of(pid).orElseThrow().destroyForcibly();
    }

    /** Where nothing reaps orphans, an ended process stays as a zombie, which has no command. */
    private static boolean runs(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    private Path data() {
        return folder.resolve("my data");
    }

    private Command vicinity(Object... arguments) {
        return Command.runAt(Command.ROOT, Map.of("VICINITY_DATA", data().toString()), arguments);
    }
}
