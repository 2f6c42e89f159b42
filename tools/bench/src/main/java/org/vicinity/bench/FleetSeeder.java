package org.vicinity.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.vicinity.bench.load.ResponseStats;
import org.vicinity.bench.phase.BenchContext;
import org.vicinity.bench.phase.BenchPhase;
import org.vicinity.bench.phase.GrowthPhase;
import org.vicinity.bench.seed.FleetServers;
import org.vicinity.bench.seed.RawImportBaseline;
import org.vicinity.bench.seed.ReviewSeeder;
import org.vicinity.bench.seed.TimedImport;
import org.vicinity.bench.world.GeneratedIds;
import org.vicinity.bench.world.GeneratedWorld;
import org.vicinity.launcher.TemporaryFleet;

/**
 * Fills a new fleet with generated data, and takes the import and growth measurements that are only possible while it
 * fills.
 */
final class FleetSeeder {
    private final BenchContext context;
    private final TemporaryFleet fleet;
    private final FleetServers servers;
    private final BenchReport report;
    private Map<String, ResponseStats.Figures> latencies = Map.of();

    FleetSeeder(BenchContext context, TemporaryFleet fleet, FleetServers servers, BenchReport report) {
        this.context = context;
        this.fleet = fleet;
        this.servers = servers;
        this.report = report;
    }

    void fill(Set<BenchPhase> phases) throws IOException, InterruptedException {
        GeneratedWorld world = context.world();
        context.progress().accept("loading " + world.reviewCount() + " generated reviews");
        new ReviewSeeder(world).loadInto(servers);
        List<TimedImport.Figures> imports = new ArrayList<>();
        int done = 0;
        if (phases.contains(BenchPhase.GROWTH)) {
            done = world.firstTenth();
            imports.add(importPlaces(0, done));
            context.progress().accept("measuring search among " + done + " places");
            latencies = GrowthPhase.measureBefore(context);
            context.reviewers().stop();
        }
        imports.add(importPlaces(done, world.size()));
        BenchMarkerFile.write(fleet.local().dataDir(), world.size());
        if (phases.contains(BenchPhase.IMPORT)) {
            context.progress().accept("loading the same by raw COPY and _bulk");
            RawImportBaseline raw =
                    new RawImportBaseline(world, servers, fleet.local().dataDir());
            report.recordImports(imports, raw.copySeconds(), raw.bulkSeconds());
        }
    }

    /** Empty unless growth is being measured. */
    Map<String, ResponseStats.Figures> latenciesOfTheFirstTenth() {
        return latencies;
    }

    /**
     * Restores the expected ratings from earlier runs' reviews. It reads the reviews themselves, never a projection of
     * them.
     */
    void loadEarlierReviews() {
        servers
                .onShards(shard -> shard.rows(
                        "SELECT business_id, stars FROM review WHERE NOT generated AND status = 'published'"))
                .stream()
                .flatMap(List::stream)
                .forEach(row -> context.ratings()
                        .addEarlierReview(GeneratedIds.numberOf(row.get(0)), Integer.parseInt(row.get(1))));
    }

    private TimedImport.Figures importPlaces(int from, int until) throws IOException, InterruptedException {
        context.progress().accept("importing " + (until - from) + " generated places");
        TimedImport.Figures figures = new TimedImport(context.world(), fleet, servers).run(from, until);
        context.progress().accept("they were searchable after " + Math.round(figures.seconds()) + " s");
        return figures;
    }
}
