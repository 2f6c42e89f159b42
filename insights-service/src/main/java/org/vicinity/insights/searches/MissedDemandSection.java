package org.vicinity.insights.searches;

import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.vicinity.activity.search.OpenPlaceSearchCount;
import org.vicinity.activity.search.SearchDistrict;
import org.vicinity.database.shard.ShardRouter;
import org.vicinity.insights.dashboard.DashboardBuilder;
import org.vicinity.insights.dashboard.DashboardScope;
import org.vicinity.insights.dashboard.DashboardSection;
import org.vicinity.insights.searches.persistence.DistrictSearchRepository;
import org.vicinity.places.Categories;
import org.vicinity.places.Listing;

/**
 * Adds missed demand to the dashboard: searches that the business would have matched, had it been open. Demand is
 * stored by area, so a merge has nothing to move.
 */
@Component
final class MissedDemandSection implements DashboardSection {
    private final ShardRouter router;

    MissedDemandSection(ShardRouter router) {
        this.router = router;
    }

    @Override
    public void fill(DashboardScope scope, DashboardBuilder builder) {
        Listing listing = scope.business().listing();
        // A closure overrides the hours, and would make every past search count as missed.
        if (listing.closed() != null) {
            return;
        }
        scope.business().schedule().ifPresent(hours -> {
            MissedDemandCounter misses = new MissedDemandCounter(
                    listing, scope.business().histogram().rating(), hours, scope.zone(), scope.start(), scope.end());
            List<DistrictSearchRepository.DistrictKey> districts = SearchDistrict.around(listing.point()).stream()
                    .map(district -> new DistrictSearchRepository.DistrictKey(district.bucket(), district.key()))
                    .toList();
            List<String> categoryKeys = Stream.concat(
                            Stream.of(""), Categories.withAncestors(listing.categories()).stream())
                    .toList();
            // A district's date follows solar time, which may be up to a day from the business's date.
            DistrictSearchRepository.demand(
                            router,
                            districts,
                            categoryKeys,
                            scope.from().minusDays(2),
                            scope.to().plusDays(2))
                    .forEach(packed -> OpenPlaceSearchCount.unpack(packed, misses::addIfMatching));
            builder.missedDemand(misses.byHour());
        });
    }
}
