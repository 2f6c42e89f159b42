package org.vicinity.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupRotationTest {
    private static final Instant FIRST = Instant.parse("2027-01-01T01:30:00Z");

    @TempDir
    Path root;

    @Test
    void aWeekOfBackupsIsKeptAndOtherFoldersAreLeftAlone() throws IOException {
        Files.createDirectory(root.resolve("daily-notes"));
        Files.createDirectory(root.resolve("daily-2027-01-05T000000Z"));

        for (int day = 0; day < 10; day++) {
            takeOn(day, 0);
        }

        assertThat(root.toFile().list())
                .hasSize(8)
                .contains("daily-notes", "daily-2027-01-04T013000Z", "daily-2027-01-10T013000Z");
    }

    @Test
    void withNoRoomNothingIsLeftOfTheNewBackupAndTheGoodOnesStayHoweverOld() throws IOException {
        takeOn(0, 0);
        takeOn(1, 0);

        assertThatThrownBy(() -> takeOn(30, Integer.MAX_VALUE)).hasMessageContaining("no room for a backup in " + root);

        assertThat(root.toFile().list())
                .containsExactlyInAnyOrder("daily-2027-01-01T013000Z", "daily-2027-01-02T013000Z");
    }

    @Test
    void aBackupAfterALongStopPushesOutOnlyTheOldestDay() throws IOException {
        for (int day = 0; day < 7; day++) {
            takeOn(day, 0);
        }

        takeOn(100, 0);

        assertThat(root.toFile().list()).hasSize(7).contains("daily-2027-01-02T013000Z");
    }

    @Test
    void withoutDailyBackupsOneFromBeforeAMigrationStillGoesAfterAWeek() throws IOException {
        for (String name : List.of(
                "before-migration-2027-01-01T000000Z",
                "before-migration-2027-01-03T000000Z",
                "daily-2027-01-01T000000Z")) {
            Files.createDirectory(root.resolve(name));
        }

        rotationOn(8, 0).removeExpired();

        assertThat(root.toFile().list())
                .containsExactlyInAnyOrder("before-migration-2027-01-03T000000Z", "daily-2027-01-01T000000Z");
    }

    @Test
    void writingStopsOnceTheReserveIsReached() {
        BackupFolder folder = new BackupFolder(root, Integer.MAX_VALUE);

        assertThatThrownBy(() -> folder.write(root.resolve("file"), out -> out.write(new byte[1])))
                .hasMessageContaining("no room");
    }

    @Test
    void twoInOneSecondGetAFolderEach() throws IOException {
        takeOn(0, 0);
        takeOn(0, 0);

        assertThat(root.toFile().list()).hasSize(2);
    }

    private BackupRotation rotationOn(int day, int reserveMb) {
        return new BackupRotation(
                new BackupSettings(root.toString(), true, true, 7, reserveMb),
                Clock.fixed(FIRST.plus(Duration.ofDays(day)), ZoneOffset.UTC));
    }

    private void takeOn(int day, int reserveMb) throws IOException {
        rotationOn(day, reserveMb).add(BackupRotation.DAILY, (folder, previous) -> {
            folder.prepare();
            folder.finish(new BackupManifest(BackupManifest.FORMAT, "id", FIRST, Map.of(), Map.of(), Map.of(), null));
            return folder;
        });
    }
}
