package org.vicinity.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs with a PATH that holds only stub scripts, which record how they were called. */
class SystemPackagesTest {
    @TempDir
    Path temp;

    private SystemPrograms system;
    private final List<String> progress = new ArrayList<>();

    @BeforeEach
    void debian() throws IOException {
        new DataDirectory(temp).claim();
        system = new SystemPrograms(List.of(temp.resolve("bin")));
        Files.createFile(temp.resolve("calls"));
        for (String program : List.of("apt-get", "systemctl")) {
            Shell.script(
                    temp.resolve("bin/" + program), "echo " + program + " \"$@\" >> '" + temp.resolve("calls") + "'");
        }
    }

    @Test
    void rootInstallsOnlyWhatIsMissingAndStopsTheServiceThatDebianStarts() throws Exception {
        postgres("bin", "15.4");

        install(true);

        assertThat(progress)
                .containsExactly(
                        "Redis is not installed. Running: apt-get update && apt-get install -y --no-install-recommends redis-server");
        assertThat(Files.readAllLines(temp.resolve("calls")))
                .containsExactly(
                        "apt-get update",
                        "apt-get install -y --no-install-recommends redis-server",
                        "systemctl disable --now redis-server");
    }

    @Test
    void aDomainInstallsCaddyAndTakesDebiansServiceOffPort80() throws Exception {
        postgres("bin", "15.4");
        Shell.script(temp.resolve("bin/redis-server"), "");

        new SystemPackages(system, true, progress::add)
                .installMissing(
                        new UpOptions(0, false, Map.of("vicinity.domain", "localhost")),
                        new LogFiles(new DataDirectory(temp)));

        assertThat(Files.readAllLines(temp.resolve("calls")))
                .containsExactly(
                        "apt-get update",
                        "apt-get install -y --no-install-recommends caddy",
                        "systemctl disable --now caddy");
    }

    @Test
    void aUserWhoMayNotInstallGetsTheOneCommand() throws Exception {
        Shell.script(temp.resolve("bin/sudo"), "exit 1");

        assertThatThrownBy(() -> install(false))
                .hasMessage("PostgreSQL and Redis are not installed. Run: sudo apt-get update"
                        + " && sudo apt-get install -y --no-install-recommends postgresql redis-server");
        assertThat(temp.resolve("calls")).isEmptyFile();
    }

    @Test
    void postgisIsInstalledForThePostgresInUseOrItsCommandIsGiven() throws Exception {
        Shell.script(temp.resolve("bin/sudo"), "exit 1");
        LogFiles logs = new LogFiles(new DataDirectory(temp));
        String install = "apt-get install -y --no-install-recommends postgresql-16-postgis-3";

        assertThatThrownBy(() -> new SystemPackages(system, false, progress::add).installPostgis(16, logs))
                .hasMessage("PostGIS is not installed. Run: sudo apt-get update && sudo " + install);
        new SystemPackages(system, true, progress::add).installPostgis(16, logs);

        assertThat(Files.readAllLines(temp.resolve("calls"))).containsExactly("apt-get update", install);
    }

    @Test
    void newDataGetsTheNewestPostgresAndOldDataItsOwn() throws Exception {
        SystemPrograms old = new SystemPrograms(List.of(postgres("14", "14.9")));
        SystemPrograms two = new SystemPrograms(List.of(postgres("15", "15.4"), postgres("17", "17beta1")));

        assertThatThrownBy(old::getNewestPostgres).hasMessageContaining("needs PostgreSQL 15 or newer");
        assertThat(two.getNewestPostgres()).hasFileName("17");
        assertThat(two.getPostgres(15)).hasFileName("15");
        assertThatThrownBy(() -> two.getPostgres(16)).hasMessageContaining("written by PostgreSQL 16");
    }

    private Path postgres(String folder, String version) throws IOException {
        Shell.script(temp.resolve(folder + "/initdb"), "");
        return Shell.script(temp.resolve(folder + "/postgres"), "echo 'postgres (PostgreSQL) " + version + "'")
                .getParent();
    }

    private void install(boolean asRoot) throws Exception {
        new SystemPackages(system, asRoot, progress::add)
                .installMissing(new UpOptions(0, false, Map.of()), new LogFiles(new DataDirectory(temp)));
    }
}
