package org.vicinity.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.vicinity.identity.BusinessId;
import org.vicinity.launcher.LocalFleet;
import org.vicinity.places.GeoPoint;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestUser;

/** Tests a stored listing that fails validation. Isolated, because an export would rightly fail on it. */
@Isolated
class BadRowsIT {
    private final TestFleet fleet = TestFleet.get();
    private final GeoPoint spot = TestLocations.fresh();
    private final String broken = fleet.addOn(0, "Unreadable", spot);

    /** It would repair the index before the test's own run could report the row. */
    @BeforeEach
    void putOffTheNightlyReconcile() {
        fleet.connection().databases().global().change(sql -> sql.sql("""
                UPDATE scheduled_tasks SET execution_time = greatest(execution_time, now() + interval '10 minutes'),
                                           version = version + 1
                WHERE task_name = 'reconcile' AND NOT picked""").update());
    }

    @AfterEach
    void repairRow() {
        fleet.onShardOf(broken, "UPDATE business SET website = NULL WHERE id = ?");
        CommandResult.run("reconcile").succeeded();
    }

    @Test
    void itHoldsUpNeitherScreeningNorTheSearchForDuplicatesNorReconcilingAndIsLogged() {
        String sound = fleet.addOn(0, "Quiet Harbour Books", spot);
        TestUser ana = fleet.signUp("Ana");
        String stuck = ana.writeReview(broken, 4, "Fine");
        ana.writeReview(sound, 4, "Fine too");
        fleet.awaitProjections();

        fleet.onShardOf(broken, "UPDATE business SET website = 'no address' WHERE id = ?");
        fleet.onShardOf(
                broken,
                "UPDATE review SET screened = false, updated_at = now() - interval '1 minute' WHERE business_id IN (?, '"
                        + sound + "')");
        String twin = fleet.addOn(0, "Quiet Harbour Books", spot);

        TestFleet.soon().untilAsserted(() -> {
            assertThat(column("SELECT id FROM review WHERE NOT screened AND business_id IN ('%s', '%s')"
                            .formatted(broken, sound)))
                    .isEmpty();
            assertThat(column("SELECT id FROM duplicate_pair WHERE '%s' IN (business_id, other_id)".formatted(twin)))
                    .hasSize(1);
        });
        assertThat(column("SELECT unnest(reasons) FROM moderation_case WHERE subject_id = '%s'".formatted(stuck)))
                .containsExactly("Screening failed on it");
        assertThat(CommandResult.run("reconcile", "--dry-run", "--json")
                        .succeeded()
                        .out())
                .contains(broken);
        TestFleet.soon()
                .untilAsserted(() -> assertThat(Files.readAllLines(
                                LocalFleet.fromEnvironment().dataDir().resolve("logs/moderation-service.log")))
                        .anyMatch(line -> line.contains(broken) && line.contains("website must be")));
    }

    private List<String> column(String query) {
        return fleet.connection()
                .databases()
                .shardOf(new BusinessId(broken))
                .read(sql -> sql.sql(query).query((row, n) -> row.getString(1)).list());
    }
}
