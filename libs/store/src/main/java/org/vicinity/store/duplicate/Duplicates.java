package org.vicinity.store.duplicate;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.likeness.Likeness;
import org.vicinity.places.Address;
import org.vicinity.places.BusinessId;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;
import org.vicinity.store.business.Business;
import org.vicinity.store.business.Neighbours;
import org.vicinity.store.shard.Databases;

/** Finds the listed places that a listing probably is. */
public final class Duplicates {
    private static final int MOST = 10;

    private final Databases databases;

    public record Candidate(BusinessId businessId, String name, Address address, long distanceM, double score) {}

    record Known(Business business, Likeness likeness) {
        Known(Business business) {
            this(business, Likeness.of(business.listing()));
        }
    }

    record Match(Business business, double score) {}

    public Duplicates(Databases databases) {
        this.databases = databases;
    }

    /** Best first. */
    public List<Candidate> of(Listing listing, @Nullable BusinessId itself) {
        return matches(Likeness.of(listing), itself, around(List.of(listing.point())))
                .limit(MOST)
                .map(match -> {
                    Listing other = match.business().listing();
                    return new Candidate(
                            match.business().id(),
                            other.name(),
                            other.address(),
                            Math.round(listing.point().metresTo(other.point())),
                            match.score());
                })
                .toList();
    }

    List<Known> around(List<GeoPoint> points) {
        return Neighbours.around(databases, points, Likeness.REACH_M).stream()
                .map(Known::new)
                .toList();
    }

    static Stream<Match> matches(Likeness likeness, @Nullable BusinessId itself, List<Known> neighbours) {
        return neighbours.stream()
                .filter(other -> !other.business().id().equals(itself))
                .flatMap(other -> likeness.sameAs(other.likeness()).stream()
                        .mapToObj(score -> new Match(other.business(), score)))
                .sorted(Comparator.comparingDouble(Match::score)
                        .reversed()
                        .thenComparing(match -> match.business().id().value()));
    }
}
