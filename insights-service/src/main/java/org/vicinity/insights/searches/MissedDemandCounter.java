package org.vicinity.insights.searches;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.activity.search.OpenPlaceSearchCount;
import org.vicinity.activity.search.OpenPlaceSearchFilters;
import org.vicinity.activity.search.QuarterHours;
import org.vicinity.hours.OpeningSchedule;
import org.vicinity.insights.dashboard.DashboardResponse;
import org.vicinity.places.Categories;
import org.vicinity.places.Listing;
import org.vicinity.places.Rating;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceTerms;
import org.vicinity.searchindex.TermField;
import org.vicinity.searchindex.text.IndexTerms;

/** Adds up the searches that one place would have matched, had it been open. */
final class MissedDemandCounter {
    private static final int HOURS_PER_DAY = 24;
    private static final int HALF_QUARTER_HOUR_S = 450;

    private final Listing listing;
    private final PlaceCard place;
    private final OpeningSchedule hours;
    private final ZoneId zone;
    private final long firstQuarter;
    private final long endQuarter;
    private final Map<Long, Long> byQuarter = new HashMap<>();
    private @Nullable Set<Integer> termHashes;

    /** Counts the searches made from {@code start} until {@code end}. */
    MissedDemandCounter(
            Listing listing, Rating rating, OpeningSchedule hours, ZoneId zone, Instant start, Instant end) {
        this.listing = listing;
        this.place = PlaceCard.unranked(listing, rating, zone);
        this.hours = hours;
        this.zone = zone;
        this.firstQuarter = QuarterHours.of(start);
        this.endQuarter = QuarterHours.of(end);
    }

    void addIfMatching(OpenPlaceSearchCount demand) {
        OpenPlaceSearchFilters filters = demand.filters();
        if (demand.quarter() >= firstQuarter
                && demand.quarter() < endQuarter
                && filters.place().matches(place)
                && demand.square().metresTo(listing.point()) <= filters.radiusM()
                && (filters.words().isEmpty() || filters.matchesWords(termHashes()))) {
            byQuarter.merge(filters.quarter(), (long) demand.searches(), Long::sum);
        }
    }

    /** The missed searches by hour of the week, from Monday. Omits hours without any. */
    List<DashboardResponse.MissedDemand> byHour() {
        long[] week = new long[7 * HOURS_PER_DAY];
        byQuarter.forEach((quarter, searches) -> {
            Instant middle = QuarterHours.start(quarter).plusSeconds(HALF_QUARTER_HOUR_S);
            if (Boolean.FALSE.equals(hours.isOpen(middle))) {
                ZonedDateTime local = middle.atZone(zone);
                week[(local.getDayOfWeek().getValue() - 1) * HOURS_PER_DAY + local.getHour()] += searches;
            }
        });
        return IntStream.range(0, week.length)
                .filter(hour -> week[hour] > 0)
                .mapToObj(hour -> new DashboardResponse.MissedDemand(
                        DayOfWeek.of(hour / HOURS_PER_DAY + 1).name().toLowerCase(Locale.ROOT),
                        hour % HOURS_PER_DAY,
                        week[hour]))
                .toList();
    }

    private Set<Integer> termHashes() {
        if (termHashes == null) {
            PlaceTerms own = new PlaceTerms(place);
            Set<String> terms = Stream.of(TermField.values())
                    .flatMap(field -> field.qualify(own.in(field)).stream())
                    .collect(Collectors.toCollection(HashSet::new));
            // The searches that release 0.2.0 stored give a category by the words of its name.
            own.in(TermField.CATEGORY).stream().map(Categories::get).forEach(category -> {
                terms.addAll(IndexTerms.ofName(category.label()));
                terms.addAll(IndexTerms.ofNames(category.aliases()));
            });
            termHashes = OpenPlaceSearchFilters.hashes(terms);
        }
        return termHashes;
    }
}
