package org.vicinity.cli.importing;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;
import org.vicinity.cli.fleet.FleetConnection;
import org.vicinity.cli.fleet.ProgressReporter;
import org.vicinity.cli.transfer.persistence.DemoCheckIns;
import org.vicinity.cli.transfer.persistence.DemoListingRemoval;
import org.vicinity.cli.transfer.persistence.ListingImport;
import org.vicinity.database.schema.SchemaMigrator;
import org.vicinity.demotown.DemoActivity;
import org.vicinity.demotown.DemoLocations;
import org.vicinity.demotown.DemoPlace;
import org.vicinity.demotown.DemoReview;
import org.vicinity.demotown.DemoTown;
import org.vicinity.identity.BusinessId;
import org.vicinity.maintenance.ProjectionLag;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.Stars;
import org.vicinity.store.account.AccountConfiguration;
import org.vicinity.store.business.LocalityResolver;
import org.vicinity.store.location.LocationRepository;
import org.vicinity.store.review.ReviewAuthor;
import org.vicinity.store.review.ReviewConfiguration;
import org.vicinity.store.review.ReviewContent;
import org.vicinity.store.review.ReviewRemoval;
import org.vicinity.store.review.ReviewWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "demo", description = "Loads, hands over or removes the generated demo town.")
public final class DemoCommand {
    private static final int REMOVAL_BATCH_SIZE = 100;

    @Import({AccountConfiguration.class, ReviewConfiguration.class})
    static class OwnershipConfiguration {}

    @Command(name = "load", description = "Writes the town's places, reviews and activity. Safe to repeat.")
    void load() throws InterruptedException {
        try (FleetConnection fleet = FleetConnection.connectWithJpa(ReviewConfiguration.class)) {
            ProjectionLag lag = fleet.get(ProjectionLag.class);
            SchemaMigrator.requireCurrent(fleet.databases());
            List<DemoPlace> town = DemoTown.generate(LocalDate.now(fleet.clock()));
            Map<String, BusinessId> ids = new ListingImport(fleet.databases(), new LocalityResolver(), fleet.clock())
                    .write(town.stream().map(DemoPlace::place).toList(), null)
                    .idsBySource();
            new LocationRepository(fleet.databases()).save(DemoLocations.generate());
            ReviewWriter writer = fleet.get(ReviewWriter.class);
            int reviews = 0;
            try (ProgressReporter progress = new ProgressReporter("Demo town")) {
                for (int i = 0; i < town.size(); i++) {
                    DemoPlace place = town.get(i);
                    reviews += writer.addGenerated(
                            Objects.requireNonNull(ids.get(place.place().sourceId())),
                            place.reviews().stream()
                                    .map(DemoCommand::toGeneratedReview)
                                    .toList());
                    progress.update((i + 1.0) / town.size());
                }
            }
            lag.awaitVisible();
            System.out.printf(
                    Locale.ROOT,
                    "The demo town has %,d generated places; %,d generated reviews were added.%n",
                    town.size(),
                    reviews);
            if (new DemoActivitySender(fleet, town, ids).sendUnlessCounted()) {
                lag.awaitCounted();
                System.out.println("It has " + DemoActivity.DAYS
                        + " days of generated activity. For a dashboard, sign up and run `vicinity demo own EMAIL`.");
            }
        }
    }

    @Command(
            name = "own",
            description = "Makes someone the owner of the town's three busy places, and prints their dashboards.")
    void own(@Parameters(paramLabel = "EMAIL", description = "The address that they signed up with.") String email) {
        try (FleetConnection fleet = FleetConnection.connectWithJpa(OwnershipConfiguration.class)) {
            SchemaMigrator.requireCurrent(fleet.databases());
            Environment settings = fleet.get(Environment.class);
            String site = settings.getProperty("vicinity.public-url", settings.getProperty("vicinity.web.api", ""))
                    .replaceFirst("/+$", "");
            DemoOwnerSetup.assignOwner(fleet, email)
                    .forEach(place -> System.out.println(site + "/biz/" + place.id() + "/insights  "
                            + place.listing().name()));
        }
    }

    @Command(
            name = "remove",
            description = "Removes the town's places, their reviews and its landmarks, and nothing else.")
    void remove() {
        try (FleetConnection fleet = FleetConnection.connect()) {
            ProjectionLag lag = fleet.get(ProjectionLag.class);
            SchemaMigrator.requireCurrent(fleet.databases());
            int removed = 0;
            List<BusinessId> ids = DemoListingRemoval.findGenerated(fleet.databases());
            for (int from = 0; from < ids.size(); from += REMOVAL_BATCH_SIZE) {
                removed += fleet
                        .databases()
                        .transactEach(
                                ids.subList(from, Math.min(ids.size(), from + REMOVAL_BATCH_SIZE)),
                                id -> id,
                                (shard, sql, batch) -> {
                                    int listed = DemoListingRemoval.remove(
                                            sql, batch, fleet.clock().instant());
                                    ReviewRemoval.removeAllOf(
                                            sql, batch, fleet.clock().instant());
                                    return listed;
                                })
                        .stream()
                        .mapToInt(Integer::intValue)
                        .sum();
            }
            new DemoCheckIns(fleet.databases()).removeAllAt(ids);
            new LocationRepository(fleet.databases())
                    .delete(DemoLocations.generate().stream()
                            .map(GazetteerEntry::id)
                            .toList());
            lag.awaitVisible();
            System.out.printf(Locale.ROOT, "Removed %,d generated places with their reviews.%n", removed);
        }
    }

    private static ReviewWriter.GeneratedReviewInput toGeneratedReview(DemoReview review) {
        return new ReviewWriter.GeneratedReviewInput(
                new ReviewAuthor(DemoActivitySender.userIdOf(review.reviewerKey()), review.reviewerName()),
                new ReviewContent(new Stars(review.stars()), review.text()),
                review.writtenAt());
    }
}
