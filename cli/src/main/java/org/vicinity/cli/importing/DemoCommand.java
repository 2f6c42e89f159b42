package org.vicinity.cli.importing;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.vicinity.cli.fleet.Fleet;
import org.vicinity.cli.fleet.Progress;
import org.vicinity.demotown.DemoPlace;
import org.vicinity.demotown.DemoReview;
import org.vicinity.demotown.DemoTown;
import org.vicinity.places.BusinessId;
import org.vicinity.places.Stars;
import org.vicinity.places.UserId;
import org.vicinity.store.business.ListingImport;
import org.vicinity.store.business.ListingRemoval;
import org.vicinity.store.business.Localities;
import org.vicinity.store.review.Author;
import org.vicinity.store.review.Opinion;
import org.vicinity.store.review.ReviewRemoval;
import org.vicinity.store.review.ReviewStore;
import org.vicinity.store.review.ReviewWriter;
import org.vicinity.store.schema.Schema;
import org.vicinity.upkeep.Lag;
import picocli.CommandLine.Command;

@Command(name = "demo", description = "Loads or removes the generated demo town.")
public final class DemoCommand {
    private static final int REMOVED_AT_ONCE = 100;

    @Command(name = "load", description = "Writes the town's places and reviews. Safe to repeat.")
    void load() {
        try (Fleet fleet = Fleet.connectWithJpa(ReviewStore.class)) {
            Lag lag = fleet.get(Lag.class);
            Schema.requireCurrent(fleet.databases());
            List<DemoPlace> town = DemoTown.generate(LocalDate.now(fleet.clock()));
            Map<String, BusinessId> ids = new ListingImport(fleet.databases(), new Localities(), fleet.clock())
                    .write(town.stream().map(DemoPlace::place).toList(), null)
                    .idsBySource();
            ReviewWriter writer = fleet.get(ReviewWriter.class);
            int reviews = 0;
            try (Progress progress = new Progress("Demo town")) {
                for (int i = 0; i < town.size(); i++) {
                    DemoPlace place = town.get(i);
                    reviews += writer.addGenerated(
                            Objects.requireNonNull(ids.get(place.place().sourceId())),
                            place.reviews().stream().map(DemoCommand::generated).toList());
                    progress.reach((i + 1.0) / town.size());
                }
            }
            lag.awaitVisible();
            System.out.printf(
                    Locale.ROOT,
                    "The demo town has %,d generated places; %,d generated reviews were added.%n",
                    town.size(),
                    reviews);
        }
    }

    @Command(name = "remove", description = "Removes the town's places and every review of them, and nothing else.")
    void remove() {
        try (Fleet fleet = Fleet.connect()) {
            Lag lag = fleet.get(Lag.class);
            Schema.requireCurrent(fleet.databases());
            int removed = 0;
            List<BusinessId> ids = ListingRemoval.findGenerated(fleet.databases());
            for (int from = 0; from < ids.size(); from += REMOVED_AT_ONCE) {
                removed += fleet
                        .databases()
                        .transactEach(
                                ids.subList(from, Math.min(ids.size(), from + REMOVED_AT_ONCE)),
                                id -> id,
                                (shard, sql, some) -> {
                                    int listed = ListingRemoval.remove(
                                            sql, some, fleet.clock().instant());
                                    ReviewRemoval.removeAllOf(
                                            sql, some, fleet.clock().instant());
                                    return listed;
                                })
                        .stream()
                        .mapToInt(Integer::intValue)
                        .sum();
            }
            lag.awaitVisible();
            System.out.printf(Locale.ROOT, "Removed %,d generated places with their reviews.%n", removed);
        }
    }

    private static ReviewWriter.Generated generated(DemoReview review) {
        return new ReviewWriter.Generated(
                new Author(UserId.knownElsewhere("demo town", review.reviewerKey()), review.reviewerName()),
                new Opinion(new Stars(review.stars()), review.text()),
                review.writtenAt());
    }
}
