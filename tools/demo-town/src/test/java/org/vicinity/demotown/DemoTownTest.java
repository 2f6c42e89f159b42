package org.vicinity.demotown;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.vicinity.hours.OpeningHours;
import org.vicinity.places.Attribute;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.SourcedListing;

class DemoTownTest {
    private static final LocalDate TODAY = LocalDate.of(2027, 1, 1);
    private static final GeoPoint CENTRE = new GeoPoint(37.77, -122.42);
    private static final List<DemoPlace> TOWN = DemoTown.generate(TODAY);
    private static final List<Listing> LISTINGS =
            TOWN.stream().map(p -> p.place().listing()).toList();
    private static final List<DemoReview> REVIEWS =
            TOWN.stream().flatMap(p -> p.reviews().stream()).toList();

    @Test
    void anotherDayGivesTheSameTownWithShiftedDates() {
        List<DemoPlace> shiftedBack = DemoTown.generate(TODAY.plusDays(100)).stream()
                .map(p -> new DemoPlace(
                        p.place(),
                        p.reviews().stream()
                                .map(r -> new DemoReview(
                                        r.reviewerKey(),
                                        r.reviewerName(),
                                        r.stars(),
                                        r.text(),
                                        r.writtenAt().minus(Duration.ofDays(100))))
                                .toList()))
                .toList();
        assertThat(shiftedBack).isEqualTo(TOWN);
    }

    @Test
    void twoThousandPlacesShareTwentyThousandReviewsUnevenly() {
        assertThat(TOWN).hasSize(2_000);
        assertThat(REVIEWS).hasSizeBetween(19_500, 20_500);
        assertThat(REVIEWS.stream().map(DemoReview::reviewerKey).distinct()).hasSizeBetween(3_000, 4_000);
        assertThat(TOWN.stream().filter(p -> p.reviews().isEmpty()).count()).isBetween(50L, 300L);
        assertThat(TOWN.stream().filter(p -> p.reviews().size() >= 200).count()).isBetween(2L, 20L);
    }

    @Test
    void everyPlaceIsMarkedAsGeneratedAndPointsAtNobodyReal() {
        assertThat(TOWN).allSatisfy(p -> {
            assertThat(p.place().sourceId()).startsWith(SourcedListing.GENERATED_PREFIX);
            assertThat(p.place().attribution()).contains("generated");
        });
        assertThat(LISTINGS.stream().map(Listing::phone).filter(Objects::nonNull))
                .hasSizeGreaterThan(1_000)
                .doesNotHaveDuplicates()
                .allMatch(phone -> phone.matches("\\+1 \\d{3}-555-01\\d\\d"));
        assertThat(LISTINGS.stream().map(Listing::website).filter(Objects::nonNull))
                .hasSizeGreaterThan(1_000)
                .allMatch(site -> site.matches("https://[a-z0-9]+\\.example"));
    }

    @Test
    void idsAndAddressesAreUniqueAndOnlyAFewChainsShareAName() {
        assertThat(TOWN.stream().map(p -> p.place().sourceId())).doesNotHaveDuplicates();
        assertThat(LISTINGS.stream().map(Listing::address)).doesNotHaveDuplicates();
        Map<String, Long> branches = LISTINGS.stream().collect(groupingBy(Listing::name, counting()));
        assertThat(branches.values().stream().filter(n -> n > 1))
                .hasSizeBetween(4, 10)
                .allMatch(n -> n < 25);
    }

    @Test
    void theTownLiesWestOfTheBayWithPlentyToFindNearItsCentre() {
        assertThat(LISTINGS)
                .allMatch(l -> l.point().metresTo(CENTRE) < 3_500 && l.point().lng() < -122.4);
        for (String category : List.of("ramen", "coffee", "pizza", "bar")) {
            assertThat(LISTINGS)
                    .filteredOn(
                            l -> l.categories().contains(category) && l.point().metresTo(CENTRE) < 1_000)
                    .hasSizeGreaterThan(15);
        }
    }

    @Test
    void attributesAreYesNoOrUnknownAndNeverContradictEachOther() {
        assertThat(LISTINGS.stream().flatMap(l -> l.attributes().stream()).distinct())
                .hasSizeGreaterThan(30);
        List<Listing> ramen =
                LISTINGS.stream().filter(l -> l.categories().contains("ramen")).toList();
        assertThat(ramen)
                .anyMatch(l -> l.attributes().contains(Attribute.VEGAN))
                .anyMatch(l -> l.absentAttributes().contains(Attribute.VEGAN))
                .anyMatch(l -> !l.attributes().contains(Attribute.VEGAN)
                        && !l.absentAttributes().contains(Attribute.VEGAN));
        assertThat(LISTINGS)
                .filteredOn(l -> l.attributes().contains(Attribute.VEGAN))
                .allMatch(l -> l.attributes().contains(Attribute.VEGETARIAN));
    }

    @Test
    void manyPlacesHaveADescriptionAndSomeABrandOrAFormerName() {
        assertThat(LISTINGS.stream().map(Listing::description).filter(Objects::nonNull))
                .hasSizeBetween(1_100, 1_500)
                .noneMatch(Pattern.compile("[{}<>|/]").asPredicate());
        assertThat(LISTINGS.stream()
                        .map(Listing::brand)
                        .filter(Objects::nonNull)
                        .distinct())
                .hasSizeBetween(4, 10);
        assertThat(LISTINGS).filteredOn(l -> !l.otherNames().isEmpty()).hasSizeBetween(150, 350);
    }

    @Test
    void everyNeighbourhoodAndLandmarkHasPlacesAroundIt() {
        List<GazetteerEntry> locations = DemoLocations.generate();

        assertThat(locations.stream().map(GazetteerEntry::id)).hasSize(19).doesNotHaveDuplicates();
        assertThat(locations)
                .allSatisfy(location -> assertThat(LISTINGS)
                        .filteredOn(l -> l.point().metresTo(location.centre()) < 300)
                        .hasSizeGreaterThan(15));
    }

    @Test
    void openingHoursAllParseAndAFewAreUnknown() {
        List<String> known = LISTINGS.stream()
                .map(Listing::openingHours)
                .filter(Objects::nonNull)
                .toList();
        assertThat(known).hasSizeBetween(1_850, 1_980).contains("24/7");
        assertThat(known)
                .allSatisfy(hours -> assertThatNoException().as(hours).isThrownBy(() -> OpeningHours.parse(hours)));
    }

    @Test
    void reviewsComeOldestFirstFromThreeYearsAndDifferentPeople() {
        assertThat(TOWN).allSatisfy(p -> {
            assertThat(p.reviews().stream().map(DemoReview::writtenAt)).isSorted();
            assertThat(p.reviews().stream().map(DemoReview::reviewerKey)).doesNotHaveDuplicates();
        });
        assertThat(REVIEWS.stream().map(r -> LocalDate.ofInstant(r.writtenAt(), ZoneOffset.UTC)))
                .allMatch(day -> day.isBefore(TODAY) && day.isAfter(TODAY.minusYears(3)));
    }

    @Test
    void starsHaveAJShape() {
        Map<Integer, Long> counts = REVIEWS.stream().collect(groupingBy(DemoReview::stars, counting()));
        assertThat(counts).containsOnlyKeys(1, 2, 3, 4, 5);
        assertThat(List.of(counts.get(2), counts.get(1), counts.get(4), counts.get(5)))
                .isSorted();
    }

    @Test
    void textsAreAllDifferentAndRunFromAFewWordsToParagraphs() {
        assertThat(REVIEWS.stream().map(DemoReview::text).distinct().count()).isEqualTo(REVIEWS.size());
        assertThat(matching("^.{1,40}$")).hasSizeGreaterThan(300);
        assertThat(matching("\n\n")).hasSizeGreaterThan(1_000);
        assertThat(matching("[\\x{1F300}-\\x{1FAFF}]")).hasSizeBetween(500, 4_000);
    }

    @Test
    void textsAndNamesShowNoTraceOfTheirTemplates() {
        String trace = "[{}<>|/]|  | [,.!]|^[a-z ]";
        assertThat(matching(trace)).isEmpty();
        assertThat(LISTINGS.stream().map(Listing::name))
                .noneMatch(Pattern.compile(trace).asPredicate());
    }

    @Test
    void verbsAgreeWithWhatWasOrdered() {
        assertThat(matching("(tacos|fries|noodles) (were|are) ")).isNotEmpty();
        assertThat(matching("(tacos|fries|noodles) (was|is) (?!the )|[Tt]he (hummus|cortado) (were|are) "))
                .isEmpty();
    }

    @Test
    void praiseComesWithManyStarsAndComplaintWithFew() {
        assertThat(matching("(?i)\\b(excellent|outstanding|fantastic|superb|delicious|obsessed)\\b|😍"))
                .hasSizeGreaterThan(500)
                .allMatch(r -> r.stars() >= 4);
        assertThat(matching("(?i)\\b(terrible|awful|disappointing|overpriced|never again)\\b|👎"))
                .hasSizeGreaterThan(200)
                .allMatch(r -> r.stars() <= 2);
    }

    private static List<DemoReview> matching(String regex) {
        Pattern pattern = Pattern.compile(regex);
        return REVIEWS.stream().filter(r -> pattern.matcher(r.text()).find()).toList();
    }
}
