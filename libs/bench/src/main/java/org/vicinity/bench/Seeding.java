package org.vicinity.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.vicinity.bench.load.Tally;
import org.vicinity.bench.phase.Growth;
import org.vicinity.bench.phase.Phase;
import org.vicinity.bench.phase.Rig;
import org.vicinity.bench.seed.PlaceImport;
import org.vicinity.bench.seed.RawLoad;
import org.vicinity.bench.seed.ReviewLoad;
import org.vicinity.bench.seed.Servers;
import org.vicinity.bench.world.Ids;
import org.vicinity.bench.world.World;
import org.vicinity.launcher.OwnFleet;

/** Fills a new fleet, and measures on the way what can only be measured then. */
final class Seeding {
    private final Rig rig;
    private final OwnFleet fleet;
    private final Servers servers;
    private final Report report;
    private Map<String, Tally.Figures> latencies = Map.of();

    Seeding(Rig rig, OwnFleet fleet, Servers servers, Report report) {
        this.rig = rig;
        this.fleet = fleet;
        this.servers = servers;
        this.report = report;
    }

    void fill(Set<Phase> phases) throws IOException, InterruptedException {
        World world = rig.world();
        rig.progress().accept("loading " + world.reviewCount() + " generated reviews");
        new ReviewLoad(world).into(servers);
        List<PlaceImport.Figures> imports = new ArrayList<>();
        int done = 0;
        if (phases.contains(Phase.GROWTH)) {
            done = world.firstTenth();
            imports.add(importPlaces(0, done));
            rig.progress().accept("measuring search among " + done + " places");
            latencies = Growth.before(rig);
            rig.reviewers().stop();
        }
        imports.add(importPlaces(done, world.size()));
        Seal.write(fleet.local().dataDir(), world.size());
        if (phases.contains(Phase.IMPORT)) {
            rig.progress().accept("loading the same by raw COPY and _bulk");
            RawLoad raw = new RawLoad(world, servers, fleet.local().dataDir());
            report.imports(imports, raw.copySeconds(), raw.bulkSeconds());
        }
    }

    /** Empty unless growth is being measured. */
    Map<String, Tally.Figures> latenciesOfTheFirstTenth() {
        return latencies;
    }

    /** Reads the reviews themselves, and nothing that was derived from them. */
    void recallEarlierRuns() {
        servers
                .onShards(shard -> shard.rows(
                        "SELECT business_id, stars FROM review WHERE NOT generated AND status = 'published'"))
                .stream()
                .flatMap(List::stream)
                .forEach(row -> rig.ratings().recall(Ids.numberOf(row.get(0)), Integer.parseInt(row.get(1))));
    }

    private PlaceImport.Figures importPlaces(int from, int until) throws IOException, InterruptedException {
        rig.progress().accept("importing " + (until - from) + " generated places");
        PlaceImport.Figures figures = new PlaceImport(rig.world(), fleet, servers).run(from, until);
        rig.progress().accept("they were searchable after " + Math.round(figures.seconds()) + " s");
        return figures;
    }
}
