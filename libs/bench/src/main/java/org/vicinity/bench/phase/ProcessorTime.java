package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.vicinity.launcher.LocalFleet;

/** What each process of the fleet has used so far, its children included, and the benchmark itself. */
public record ProcessorTime(LocalFleet fleet) {
    Map<String, Duration> soFar() {
        Map<String, Duration> used = new TreeMap<>(Map.of("generator", of(ProcessHandle.current())));
        fleet.processes()
                .forEach(process -> ProcessHandle.of(process.pid())
                        .ifPresent(first -> used.put(
                                process.name(),
                                Stream.concat(Stream.of(first), first.children())
                                        .map(ProcessorTime::of)
                                        .reduce(Duration.ZERO, Duration::plus))));
        return used;
    }

    private static Duration of(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
