package org.vicinity.cli.transfer.persistence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.vicinity.testsupport.TestDatabases.column;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.vicinity.database.schema.SchemaMigrator;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.BusinessReader;
import org.vicinity.store.business.LocalityResolver;
import org.vicinity.testsupport.TestDatabases;

/** Imports into databases that the first release wrote. */
class ListingImportStorageTest {
    private static final String SOURCE = "osm:node/1";
    private static final BusinessId PLACE = new BusinessId("01bbbbbbbbbbbbbbbbbb");
    private static final GeoPoint FIRST = new GeoPoint(48.137, 11.575);
    private static final GeoPoint SECOND = new GeoPoint(48.142, 11.58);
    private static final LocalityResolver LOCALITIES = new LocalityResolver();

    @AutoClose
    private final TestDatabases databases = TestDatabases.ofFirstRelease();

    private final ShardRouter router = databases.router();
    private final BusinessReader businesses = new BusinessReader(router);
    private final ListingImport importer = new ListingImport(router, LOCALITIES, Clock.systemUTC());

    @BeforeEach
    void migrate() {
        SchemaMigrator.migrate(router);
    }

    @Test
    void anOldPlaceKeepsItsHistoryWhenItMoves() {
        List<String> history = listingHistory();
        assertThat(history).hasSize(2);

        GeoPoint third = new GeoPoint(48.15, 11.59);
        assertThat(importAt(SECOND)).isEqualTo(new ListingImport.Outcome(Map.of(SOURCE, PLACE), 0, 0));
        assertThat(importAt(third)).isEqualTo(new ListingImport.Outcome(Map.of(SOURCE, PLACE), 0, 1));

        assertThat(businesses.getListed(PLACE).listing()).isEqualTo(listingAt(third));
        assertThat(businesses.historicalPoints(List.of(PLACE)).get(PLACE))
                .containsExactlyInAnyOrder(FIRST, SECOND, third);
        assertThat(listingHistory()).hasSize(3).startsWith(history.get(0), history.get(1));
    }

    @Test
    void everyFieldRoundTripsWhateverCharactersItHolds() {
        String signs = "\\N \"a\\tb\" {c,d} \\. 麺";
        Listing listing = new Listing(
                signs,
                FIRST,
                List.of("ramen", "bar"),
                new Address(signs, "\\N", "NULL", "\\", null),
                "24/7",
                2,
                signs,
                "https://example.org/\\",
                ClosureStatus.TEMPORARILY,
                Map.of("ja", signs),
                List.of(Attribute.TAKEAWAY),
                List.of(Attribute.VEGAN),
                signs,
                List.of(signs, "NULL"),
                signs + "\n\tmore");

        BusinessId id = importer.write(List.of(new SourcedListing("test:" + signs, listing, signs)), null)
                .idsBySource()
                .get("test:" + signs);

        Business stored = businesses.getListed(id);
        assertThat(stored.listing()).isEqualTo(listing);
        assertThat(stored.origin()).isEqualTo(new Business.Origin(List.of("test:" + signs), signs, Map.of()));

        Listing changed = listing.toBuilder()
                .absentAttributes(List.of(Attribute.WHEELCHAIR))
                .brand("B")
                .otherNames(List.of("O"))
                .description("D")
                .build();
        importer.write(List.of(new SourcedListing("test:" + signs, changed, signs)), null);
        assertThat(businesses.getListed(id).listing()).isEqualTo(changed);
    }

    @Test
    void aNameThatItsSourceChangedIsKeptByLaterImports() {
        Listing renamed = listingAt(SECOND).toBuilder().name("Bohnenwerk").build();
        List<SourcedListing> rows = List.of(new SourcedListing(SOURCE, renamed, "A credit"));

        assertThat(importer.write(rows, null).updated()).isOne();
        assertThat(importer.write(rows, null).updated()).isZero();
        assertThat(businesses.getListed(PLACE).listing().otherNames()).containsExactly("Café Röstung");
    }

    private ListingImport.Outcome importAt(GeoPoint point) {
        return importer.write(List.of(new SourcedListing(SOURCE, listingAt(point), "A credit")), null);
    }

    private List<String> listingHistory() {
        return column(router.shardOf(PLACE), "SELECT h::text FROM listing_history h ORDER BY version");
    }

    private static Listing listingAt(GeoPoint point) {
        return new Listing(
                "Café Röstung",
                point,
                List.of("cafe"),
                new Address("Marktweg 1", "München", null, "80331", "DE"),
                "Mo-Fr 08:00-18:00",
                2,
                "+49 89 0000",
                "https://example.org/",
                null,
                Map.of("en", "The Roastery"),
                List.of(Attribute.OUTDOOR_SEATING));
    }
}
