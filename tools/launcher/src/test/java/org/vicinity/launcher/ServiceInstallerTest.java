package org.vicinity.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs under a temporary root, where scripts that record their calls stand in for systemd's commands and sudo. */
class ServiceInstallerTest {
    @TempDir
    Path temp;

    private final StringWriter said = new StringWriter();
    private DataDirectory data;
    private SystemdUnit unit;
    private Path installed;
    private Path calls;

    @BeforeEach
    void machine() throws IOException {
        Files.createDirectories(temp.resolve("run/systemd/system"));
        installed = Files.createDirectories(temp.resolve("etc/systemd/system")).resolve("vicinity.service");
        calls = Files.createFile(temp.resolve("calls"));
        for (String program : List.of("systemctl", "loginctl")) {
            Shell.script(temp.resolve("bin/" + program), "echo " + program + " \"$@\" >> '" + calls + "'");
        }
        Path install = CommandInvocation.find("install", CommandInvocation.searchPath())
                .orElseThrow();
        Shell.script(temp.resolve("bin/install"), "exec '" + install + "' \"$@\"");
        data = new DataDirectory(temp.resolve("Ana's 100%h \"data\" \\n $HOME"));
        data.claim();
        new SavedSettings(data).save(Map.of());
        unit = unit("vicinity", data);
    }

    @Test
    void rootInstallsAndEnablesItButStartsNothingAndMayDoSoAgain() throws Exception {
        install(unit, true);

        assertThat(installed).hasContent(unit.text());
        assertThat(Files.readAllLines(calls))
                .containsExactly("systemctl daemon-reload", "systemctl enable vicinity.service");
        assertThat(said.toString())
                .contains("Wrote " + installed, "as daemon", data.root().toString(), "now: systemctl start vicinity");
        install(unit, true);
    }

    @Test
    void aUserWithSudoAlsoGetsLingering() throws Exception {
        Shell.script(temp.resolve("bin/sudo"), "[ \"$1\" = -n ] || exec '" + temp + "/bin/'\"$@\"");

        install(unit, false);

        assertThat(installed).hasContent(unit.text());
        assertThat(Files.readAllLines(calls)).endsWith("loginctl enable-linger daemon");
        assertThat(said.toString()).contains("lingering", "now: sudo systemctl start vicinity");
    }

    @Test
    void aUserWithoutRightsGetsCommandsThatWorkWhenPasted() throws Exception {
        Shell.script(temp.resolve("bin/sudo"), "[ \"$1\" != -n ] && exec \"$@\"");
        Shell administrator = new Shell(temp);
        administrator.environment.put("PATH", temp.resolve("bin").toString());

        assertThatThrownBy(() -> install(unit, false))
                .hasMessageContaining("needs root")
                .satisfies(refusal -> {
                    assertThat(installed).doesNotExist();
                    administrator
                            .start(
                                    "/bin/sh",
                                    "-c",
                                    String.valueOf(refusal.getMessage()).replaceFirst(".*\n", ""))
                            .ended(0);
                });

        assertThat(installed).hasContent(unit.text());
        assertThat(Files.readAllLines(calls)).contains("systemctl enable vicinity.service");
    }

    @Test
    void aFailureOfSystemctlIsPassedOn() throws Exception {
        Shell.script(temp.resolve("bin/systemctl"), "echo 'Failed to connect to bus' >&2; exit 1");

        assertThatThrownBy(() -> install(unit, true))
                .hasMessage("`systemctl daemon-reload` failed: Failed to connect to bus");
    }

    @Test
    void withoutSystemdOrWithoutAFleetNothingIsInstalled() throws Exception {
        assertThatThrownBy(() -> install(unit("vicinity", new DataDirectory(temp.resolve("other"))), true))
                .hasMessageContaining("No fleet has been set up");
        Files.delete(temp.resolve("run/systemd/system"));
        assertThatThrownBy(() -> install(unit, true)).hasMessageContaining("systemd does not run");

        assertThat(installed).doesNotExist();
        assertThat(calls).isEmptyFile();
    }

    @Test
    void anotherFleetsUnitIsLeftAlone() throws Exception {
        String theirs =
                unit("vicinity", new DataDirectory(temp.resolve("other"))).text();
        Files.writeString(installed, theirs);

        assertThatThrownBy(() -> install(unit, true)).hasMessageContaining("--name");
        install(unit("vicinity-munich", data), true);

        assertThat(installed).hasContent(theirs);
        assertThat(installed.resolveSibling("vicinity-munich.service")).exists();
    }

    @Test
    void whatAUnitCannotHoldIsRefused() {
        assertThatThrownBy(() -> unit("../ssh", data)).hasMessageContaining("--name takes");
        assertThatThrownBy(() -> unit("vicinity", new DataDirectory(temp.resolve("a\nUser=root")))
                        .text())
                .hasMessageContaining("line break");
    }

    @Test
    void systemdAcceptsTheUnitAndReadsItsPathsIntact() throws Exception {
        boolean possible = CommandInvocation.find("systemd-analyze", CommandInvocation.searchPath())
                .isPresent();
        assertThat(possible || System.getenv("CI") == null)
                .as("systemd-analyze is installed")
                .isTrue();
        assumeTrue(possible, "It needs systemd-analyze");
        Files.writeString(installed, unit.text());
        Shell shell = new Shell(temp);

        assertThat(shell.start("systemd-analyze", "verify", installed).ended(0).err())
                .noneMatch(line -> line.contains("vicinity"));

        // At this level it prints the unit as it has understood it. It reads $$ only when it runs the command.
        shell.environment.put("SYSTEMD_LOG_LEVEL", "debug");
        assertThat(shell.start("systemd-analyze", "verify", installed).ended(0).out())
                .contains(
                        "Environment: VICINITY_DATA=" + data.root() + "\n",
                        "Environment: JAVA_HOME=/opt/my jdk\n",
                        "RequiresMountsFor: " + data.root() + " ",
                        "Command Line: /bin/sh \"/opt/50%u \\$\\$off/vicinity\" up --port 9000\n",
                        "User: daemon\n",
                        "TimeoutStopSec: 2min 30s\n",
                        "Restart: on-failure\n");
    }

    private static SystemdUnit unit(String name, DataDirectory data) {
        return new SystemdUnit(
                name, "daemon", Path.of("/opt/50%u $off/vicinity"), data, 9000, Map.of("JAVA_HOME", "/opt/my jdk"));
    }

    private void install(SystemdUnit wanted, boolean asRoot) throws Exception {
        new ServiceInstaller(temp, new SystemPrograms(List.of(temp.resolve("bin"))), asRoot, new PrintWriter(said))
                .install(wanted);
    }
}
