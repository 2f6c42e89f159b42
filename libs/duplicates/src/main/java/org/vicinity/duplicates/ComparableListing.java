package org.vicinity.duplicates;

import java.util.Collections;
import java.util.OptionalDouble;
import java.util.Set;
import org.vicinity.places.Categories;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.Listing;

/**
 * A listing prepared for duplicate detection against many others. Immutable.
 *
 * <p>Similar names add points, distance subtracts some, and address, phone and website do either. A pair that ends
 * above zero is probably one place.
 */
public final class ComparableListing {
    /** No pair further apart is ever a duplicate. */
    public static final double MAX_DISTANCE_M = 300;

    /** Two sources may give a corner shop two addresses, but they then put it at about the same position. */
    private static final double MAX_OTHER_ADDRESS_DISTANCE_M = 100;

    private static final Set<String> CHAIN_CATEGORIES =
            Set.of("coffee", "fast_food", "convenience", "newsagent", "bank", "fuel", "pharmacy", "mobile_phones");

    /** Each cash machine, bicycle dock or building of a campus carries its operator's name. */
    private static final Set<String> MANY_SITE_CATEGORIES = Set.of("atm", "bicycle_rental", "university");

    /** How likely it is that a nearby listing of the same name is another branch, from least to most. */
    private enum BranchLikelihood {
        UNLIKELY(45, 3, -1),
        BY_CATEGORY(24, 2, -1.5),
        KNOWN_CHAIN(16, 1.5, -1.5),
        MANY_SITES(4, 1.5, -1.5);

        private final double metresPerPoint;
        private final double samePhone;
        private final double otherPhone;

        BranchLikelihood(double metresPerPoint, double samePhone, double otherPhone) {
            this.metresPerPoint = metresPerPoint;
            this.samePhone = samePhone;
            this.otherPhone = otherPhone;
        }
    }

    private final GeoPoint point;
    private final ParsedName name;
    private final StreetAddress streetAddress;
    private final ContactDetails contacts;
    private final BranchLikelihood branchLikelihood;

    private ComparableListing(Listing listing) {
        point = listing.point();
        name = ParsedName.of(listing);
        streetAddress = StreetAddress.of(listing.address());
        contacts = ContactDetails.of(listing.phone(), listing.website());
        Set<String> categories = Categories.withAncestors(listing.categories());
        if (!Collections.disjoint(categories, MANY_SITE_CATEGORIES)) {
            branchLikelihood = BranchLikelihood.MANY_SITES;
        } else if (NameVocabulary.startsWithChain(name.words())) {
            branchLikelihood = BranchLikelihood.KNOWN_CHAIN;
        } else if (Collections.disjoint(categories, CHAIN_CATEGORIES)) {
            branchLikelihood = BranchLikelihood.UNLIKELY;
        } else {
            branchLikelihood = BranchLikelihood.BY_CATEGORY;
        }
    }

    public static ComparableListing of(Listing listing) {
        return new ComparableListing(listing);
    }

    /**
     * Empty unless the two are probably the same place. Otherwise a symmetric score above 0.5 and up to 1. It ranks
     * pairs, and is not a calibrated probability.
     */
    public OptionalDouble duplicateScore(ComparableListing other) {
        FieldAgreement phone = contacts.comparePhones(other.contacts);
        boolean related = name.sketch().overlaps(other.name.sketch()) || name.soundsLike(other.name);
        if (!related
                && phone != FieldAgreement.SAME
                && !name.mayBeInitialsOf(other.name)
                && !other.name.mayBeInitialsOf(name)) {
            return OptionalDouble.empty();
        }
        double metres = point.metresTo(other.point);
        if (metres > MAX_DISTANCE_M) {
            return OptionalDouble.empty();
        }
        double points = scoreNames(other);
        if (!related && phone == FieldAgreement.SAME) {
            points = Math.max(points, NameEvidence.scoreTranslation(name, other.name));
        }
        if (points > NameEvidence.DIFFERENT_PLACE) {
            points += scoreOtherFields(other, phone, metres);
        }
        return points > 0 ? OptionalDouble.of(1 / (1 + Math.exp(-points / 2))) : OptionalDouble.empty();
    }

    private double scoreNames(ComparableListing other) {
        double points = NameEvidence.of(name, other.name);
        if (points > NameEvidence.DIFFERENT_PLACE) {
            // Words are paired greedily, so the order of the names can matter.
            return Math.min(points, NameEvidence.of(other.name, name));
        }
        return points;
    }

    private double scoreOtherFields(ComparableListing other, FieldAgreement phone, double metres) {
        FieldAgreement address = streetAddress.compare(other.streetAddress);
        if (address == FieldAgreement.DIFFERENT && metres > MAX_OTHER_ADDRESS_DISTANCE_M) {
            return NameEvidence.DIFFERENT_PLACE;
        }
        BranchLikelihood likelier =
                branchLikelihood.compareTo(other.branchLikelihood) > 0 ? branchLikelihood : other.branchLikelihood;
        // At the same address, distance is just position error, unless a different phone suggests a second branch.
        BranchLikelihood risk = address == FieldAgreement.SAME && phone != FieldAgreement.DIFFERENT
                ? BranchLikelihood.UNLIKELY
                : likelier;
        return address.points(2.2, -1.8)
                + phone.points(risk.samePhone, risk.otherPhone)
                + contacts.compareSites(other.contacts).points(risk == BranchLikelihood.UNLIKELY ? 1 : 0, -0.7)
                - metres / risk.metresPerPoint;
    }
}
