package org.vicinity.insights.related;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.AllowedParameters;
import org.vicinity.chassis.api.PhotoLinks;
import org.vicinity.chassis.api.QueryParameters;
import org.vicinity.errors.RefusedException;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.Caller;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.places.Rating;
import org.vicinity.store.business.Business;
import org.vicinity.store.member.CurrentUserResolver;

@RestController
final class RelatedPlacesController {
    private final AlsoViewedService alsoViewed;
    private final Recommender recommender;
    private final CurrentUserResolver users;
    private final PhotoLinks links;

    record PlaceResponse(
            BusinessId businessId,
            String name,
            double lat,
            double lng,
            @Nullable Double rating,
            int reviewCount,
            @Nullable Integer price,
            List<String> categories,
            @Nullable String thumbUrl,
            double distanceM,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String reason) {}

    record PlaceList(List<PlaceResponse> businesses) {}

    RelatedPlacesController(
            AlsoViewedService alsoViewed, Recommender recommender, CurrentUserResolver users, PhotoLinks links) {
        this.alsoViewed = alsoViewed;
        this.recommender = recommender;
        this.users = users;
        this.links = links;
    }

    @GetMapping("/v1/businesses/{id}/also-viewed")
    @AllowedParameters("limit")
    PlaceList alsoViewed(@PathVariable BusinessId id, QueryParameters query) {
        int limit = query.limit();
        AlsoViewedService.AlsoViewed found = alsoViewed.get(id);
        return new PlaceList(found.others().stream()
                .limit(limit)
                .map(other ->
                        toResponse(other, found.point().metresTo(other.listing().point()), null))
                .toList());
    }

    @GetMapping("/v1/me/recommendations")
    @AllowedParameters({"lat", "lng", "limit"})
    PlaceList recommendations(Caller caller, QueryParameters query) {
        int limit = query.limit();
        Optional<Double> lat = query.decimal("lat");
        Optional<Double> lng = query.decimal("lng");
        if (lat.isPresent() != lng.isPresent()) {
            throw RefusedException.invalid("lat and lng must be given together");
        }
        Optional<GeoPoint> given = lat.map(north -> new GeoPoint(north, lng.orElseThrow()));
        return new PlaceList(recommender.recommend(users.resolve(caller).id(), given).stream()
                .limit(limit)
                .map(each -> toResponse(each.place(), each.distanceM(), each.reason()))
                .toList());
    }

    private PlaceResponse toResponse(Business place, double distanceM, @Nullable String reason) {
        Listing listing = place.listing();
        Rating rating = place.histogram().rating();
        String thumbUrl = place.firstPhotos().isEmpty()
                ? null
                : links.of(place.firstPhotos().get(0)).thumbUrl();
        return new PlaceResponse(
                place.id(),
                listing.name(),
                listing.point().lat(),
                listing.point().lng(),
                rating.average(),
                rating.reviewCount(),
                listing.price(),
                listing.categories(),
                thumbUrl,
                Math.floor(distanceM * 10) / 10,
                reason);
    }
}
