package org.vicinity.store.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;

class ListingDiffTest {
    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            Mo-Fr 9-17            ! Mo 8-17; Tu-Fr 9-17    ! Mo-Th 9-17            ! Mo 08:00-17:00; Tu-Th 09:00-17:00
            Mo-Fr 9-17            ! Mo-Fr 9-17; PH off     ! Mo-Sa 9-17            ! Mo-Sa 09:00-17:00; PH off
            Mo 9-17; PH off       ! Mo 9-17                ! Mo 18:00+; PH off     ! Mo 18:00+
            Mo 9-17               ! Mo 9-17                ! Mon 8am-5pm           ! Mon 8am-5pm
            Mo 9-17               ! Mo 8-17                ! Monday 9am-5pm        ! Mo 8-17
            Mo-Tu 9-17            ! Mo 9-17                ! Tu 9-17               ! Mo-Su off
                                  ! Mo 9-17                ! Tu 8-12               ! Mo 09:00-17:00; Tu 08:00-12:00
                                  ! Mo 9-17; Tu-Su unknown ! Mo-Sa unknown         ! Mo 09:00-17:00; Tu-Sa unknown
            Mo 9-17               !                        ! Mo-Tu 9-17            ! Mo unknown; Tu 09:00-17:00; We-Su unknown
                                  ! Mo 9-17; Tu-Su unknown ! Mo-Sa 8-18            ! Mo-Sa 8-18
                                  ! Mo 9-17; Tu-Su unknown ! Mo 8-18; Tu-Su off    ! Mo 8-18; Tu-Su off
            Mo 9-17               ! Mo 9-17                !                       !
            Jul 9:00-17:00; Aug 9:00-17:00  ! Jul 8:00-17:00; Aug 9:00-17:00   ! Jul 9:00-17:00; Aug 9:00-18:00  ! Jul 08:00-17:00; Aug 09:00-18:00
            """)
    void anEditOfTheHoursKeepsOneThatCameBetween(String seen, String meanwhile, String wanted, String outcome) {
        assertThat(merged(open(seen), open(meanwhile), open(wanted)).openingHours())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({
        "bar, bar pub, cafe, cafe pub",
        "bar cafe, bar cafe pub, cafe bar, cafe bar pub",
        "bar cafe, bar, cafe, cafe"
    })
    void anEditOfTheCategoriesKeepsTheMainOneFirstAndNeverLeavesNone(
            String seen, String meanwhile, String wanted, String outcome) {
        assertThat(merged(of(seen), of(meanwhile), of(wanted))).isEqualTo(of(outcome));
    }

    @Test
    void anImportKeepsTheAddressLineThatAPersonSetAndAllOfTheirHours() {
        Listing imported = listing("bar", "Mo 9-17", new Address("1 Quay", null, null, "100", null));
        Listing edited = listing("bar", "Mo 8-17", new Address("2 Quay", null, null, "100", null));
        Listing offered = listing("bar", "Mo-Tu 9-17", new Address("3 Quay", null, null, "300", null));

        assertThat(ListingField.preserveCurated(ListingDiff.between(imported, edited), edited, offered))
                .isEqualTo(listing("bar", "Mo 8-17", new Address("2 Quay", null, null, "300", null)));
    }

    @Test
    void aFirstWeekSetsItsClosedDaysToo() {
        assertThat(ListingDiff.between(open(null), open("Mo-Fr 9-17")))
                .contains(ListingPart.get("opening_hours.Sa"), ListingPart.get("opening_hours.Su"));
    }

    @Test
    void aNewerWholeAddressSupersedesOnlyTheLinesThatItChangedOrAllIfItConfirmedThem() {
        Listing seen = listing("bar", null, new Address("1 Quay", null, null, "100", null));
        Listing wanted = listing("bar", null, new Address("3 Quay", null, null, "300", null));
        Listing current = listing("bar", null, new Address("2 Quay", null, null, "100", null));
        ListingChange change = new ListingChange(ListingDiff.between(seen, wanted), wanted, 1);
        Map<ListingPart, Long> curated = Map.of(ListingField.ADDRESS, 2L);

        assertThat(change.withoutSuperseded(curated, seen, current).parts())
                .containsExactly(ListingPart.get("address.postcode"));
        assertThat(change.withoutSuperseded(curated, seen, seen).parts()).isEmpty();
    }

    @Test
    void anAttributeIsOnePartWhicheverOfItsStatesIsSet() {
        Listing seen = offering("wifi dogs", "atm");
        Listing wanted = offering("atm dogs", "wifi");

        assertThat(ListingDiff.between(seen, wanted))
                .containsExactlyInAnyOrder(ListingPart.get("attributes.wifi"), ListingPart.get("attributes.atm"));
        assertThat(merged(seen, offering("wifi", "dogs"), wanted)).isEqualTo(offering("atm", "wifi dogs"));
    }

    @Test
    void anImportKeepsAPersonsNoAndBringsTheOtherAttributes() {
        Listing edited = offering("dogs", "wifi");

        assertThat(ListingField.preserveCurated(
                        Set.of(ListingPart.get("attributes.wifi")), edited, offering("wifi atm", "dogs")))
                .isEqualTo(offering("atm", "wifi dogs"));
    }

    @Test
    void aStoredEditOfAllAttributesHoldsBackOnlyThoseThatItsAuthorCouldSee() {
        assertThat(ListingField.preserveCurated(
                        Set.of(ListingField.ATTRIBUTES),
                        offering("takeaway", ""),
                        offering("wheelchair wifi", "takeaway")))
                .isEqualTo(offering("takeaway wifi", ""));
    }

    @Test
    void aMergeFillsWhatIsUnknownAndOverturnsNoAnswer() {
        Listing survivor = offering("wifi", "dogs").toBuilder().brand("Own").build();
        Listing loser = offering("dogs", "wifi atm").toBuilder()
                .brand("Other")
                .otherNames(List.of("St. Elmo's"))
                .description("Old.")
                .build();

        Set<ListingPart> gaps = ListingGapFiller.find(survivor, loser, any -> true);
        Listing filled = ListingField.preserve(gaps, loser, survivor);

        assertThat(filled)
                .isEqualTo(offering("wifi", "dogs atm").toBuilder()
                        .brand("Own")
                        .otherNames(List.of("St. Elmo's"))
                        .description("Old.")
                        .build());
        assertThat(ListingGapFiller.show(gaps, loser))
                .containsOnlyKeys("absent_attributes", "other_names", "description");
        assertThat(ListingGapFiller.clear(filled, gaps)).isEqualTo(survivor);
    }

    private static Listing offering(String yes, String no) {
        return of("bar").toBuilder()
                .attributes(attributes(yes))
                .absentAttributes(attributes(no))
                .build();
    }

    private static List<Attribute> attributes(String ids) {
        return Stream.of(ids.split(" ", -1))
                .filter(id -> !id.isEmpty())
                .map(Attribute::get)
                .toList();
    }

    private static Listing merged(Listing seen, Listing meanwhile, Listing wanted) {
        return ListingDiff.copy(ListingDiff.between(seen, wanted), wanted, meanwhile);
    }

    private static Listing open(String hours) {
        return listing("bar", hours, Address.NONE);
    }

    private static Listing of(String categories) {
        return listing(categories, null, Address.NONE);
    }

    private static Listing listing(String categories, String hours, Address address) {
        return new Listing(
                "A", new GeoPoint(1, 2), List.of(categories.split(" ", -1)), address, hours, null, null, null);
    }
}
