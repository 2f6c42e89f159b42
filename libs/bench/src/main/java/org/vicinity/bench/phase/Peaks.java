package org.vicinity.bench.phase;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.vicinity.bench.baseline.ElasticsearchBaseline;
import org.vicinity.bench.baseline.PostgisBaseline;
import org.vicinity.bench.baseline.PostgisQuery;
import org.vicinity.bench.load.Call;
import org.vicinity.bench.load.Client;
import org.vicinity.bench.load.Tally;
import org.vicinity.bench.world.Question;

/** Peak throughput. The systems that are compared take turns, so that drift in the machine hits each alike. */
public final class Peaks {
    private final Rig rig;
    private final ProcessorTime processor;
    private final Traffic traffic;
    private final Map<String, Peak> measured = new LinkedHashMap<>();

    /**
     * @param tried requests a second in one short trial, by number of connections
     * @param slices the rate of each turn
     * @param cpuMicros each process's time meanwhile, for each request that was served
     */
    public record Peak(
            int connections,
            Map<Integer, Long> tried,
            List<Long> slices,
            Map<String, Long> cpuMicros,
            Tally.Figures total) {}

    private static final class Entry {
        private final Map<Integer, Long> tried = new TreeMap<>();
        private final List<Long> slices = new ArrayList<>();
        private final Tally total = new Tally();
        private final Map<String, Long> cpuNanos = new TreeMap<>();

        int best() {
            return Collections.max(tried.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
        }
    }

    public Peaks(Rig rig, ProcessorTime processor) {
        this.processor = processor;
        this.rig = rig;
        this.traffic = rig.traffic();
    }

    public Map<String, Peak> measured() {
        return measured;
    }

    /**
     * Gets the fleet's code compiled and its caches filled, and starts the reviews. Each kind has its own turn, cheapest first: in one mix the
     * slowest would set the pace for all, and nothing would run often enough to be compiled.
     */
    public void warmFleet(Set<Phase> phases, boolean cold, boolean searchIsCold) {
        Duration time = rig.pace().fleetWarmUp();
        boolean mixed = phases.contains(Phase.MIXED);
        boolean pages = mixed || phases.contains(Phase.PAGE);
        boolean searches = mixed || phases.contains(Phase.SELECTIVE) || phases.contains(Phase.WIDE);
        warm("the empty route", traffic::empty, time.dividedBy(5), cold);
        if (searches) {
            if (searchIsCold) {
                rig.runIn("searches", traffic::search, time);
            }
            rig.fillCells(traffic::search, time.multipliedBy(2));
        }
        rig.reviewers().writeAsUsual(rig.world().size());
        if (pages) {
            warm("pages", traffic::page, time, cold);
        }
    }

    /** Apart from the rest, since Elasticsearch goes on compiling long after, at the cost of whatever is measured next. */
    public void warmIndex(boolean cold) {
        warm("uncached searches", traffic::uncached, rig.pace().fleetWarmUp(), cold);
    }

    public void selective(PostgisBaseline postgis) {
        race(
                rig.contender("selective", traffic::selective),
                postgis(postgis, PostgisQuery.SELECTIVE, traffic.demand()::selective));
    }

    public void wide(PostgisBaseline postgis) {
        race(
                rig.contender("wide", traffic::wide),
                postgis(postgis, PostgisQuery.WIDE, traffic.demand()::wide),
                postgis(postgis, PostgisQuery.WIDE_BOUNDED, traffic.demand()::wide));
    }

    public void uncached(Client index, ElasticsearchBaseline baseline) {
        race(
                rig.contender("uncached", traffic::uncached),
                Contender.overHttp(
                        "elasticsearch",
                        index,
                        () -> baseline.selective(traffic.demand().selective())));
    }

    /** Pages travel in bundles and the empty route does not, so one page, over and over, shows the least that a bundled read costs. */
    public void pageAndEmptyRoute() {
        race(
                rig.contender("page", traffic::page),
                rig.contender("empty", traffic::empty),
                rig.contender("one_page", traffic::onePage));
    }

    public void emptyRoute() {
        race(rig.contender("empty", traffic::empty));
    }

    private void warm(String name, Supplier<Call> calls, Duration time, boolean cold) {
        if (cold) {
            rig.runIn(name, calls, time);
        } else {
            rig.contender(name, calls).warmUp(rig.pace().step(), time);
        }
    }

    private static Contender postgis(PostgisBaseline postgis, PostgisQuery form, Supplier<Question> questions) {
        String name = "postgis_" + form.name().toLowerCase(Locale.ROOT);
        int cores = Math.min(Runtime.getRuntime().availableProcessors(), 48);
        return new Contender(
                name,
                List.of(cores, 2 * cores, 4 * cores),
                (count, time) -> postgis.closed(name, form, questions, count, time));
    }

    private void race(Contender... contenders) {
        Pace pace = rig.pace();
        Map<Contender, Entry> entries = new LinkedHashMap<>();
        for (Contender contender : contenders) {
            Entry entry = new Entry();
            contender.warmUp(pace.step(), pace.warmUp());
            for (int count : contender.connections()) {
                entry.tried.put(
                        count, Math.round(contender.run(count, pace.step()).perSecond()));
            }
            entries.put(contender, entry);
        }
        for (int round = 0; round < pace.rounds(); round++) {
            entries.forEach((contender, entry) -> {
                contender.run(entry.best(), pace.leadIn());
                Map<String, Duration> before = processor.soFar();
                Tally slice = contender.run(entry.best(), pace.slice());
                processor
                        .soFar()
                        .forEach((name, used) -> entry.cpuNanos.merge(
                                name,
                                used.minus(before.getOrDefault(name, used)).toNanos(),
                                Long::sum));
                entry.slices.add(Math.round(slice.perSecond()));
                entry.total.add(slice);
            });
        }
        entries.forEach((contender, entry) -> {
            Tally.Figures total = entry.total.figures();
            Map<String, Long> micros = new TreeMap<>();
            entry.cpuNanos.forEach((name, nanos) ->
                    micros.put(name, Math.round(nanos / 1000.0 / Math.max(1, total.served()))));
            Peak peak = new Peak(entry.best(), entry.tried, entry.slices, micros, total);
            measured.put(contender.name(), peak);
            rig.say(
                    "%s: %.0f/s %s on %d connections, %.1f%% cache hits, %d errors",
                    contender.name(),
                    entry.total.perSecond(),
                    entry.slices,
                    entry.best(),
                    100 * entry.total.hitRate(),
                    entry.total.errors());
        });
    }
}
