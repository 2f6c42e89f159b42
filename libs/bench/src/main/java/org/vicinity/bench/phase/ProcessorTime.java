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

    /** How many cores each has kept busy, on average. */
    Map<String, Double> coresSince(Map<String, Duration> before, Duration elapsed) {
        Map<String, Double> cores = new TreeMap<>();
        soFar().forEach((name, used) -> cores.put(
                name,
                Math.round(100.0 * used.minus(before.getOrDefault(name, used)).toNanos() / elapsed.toNanos()) / 100.0));
        return cores;
    }

    private static Duration of(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
