package org.vicinity.web.moderation;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.vicinity.web.api.BusinessView;
import org.vicinity.web.api.CategoryTree;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.format.DisplayFormat;
import org.vicinity.web.format.FieldChange;
import org.vicinity.web.format.SiteFormat;
import tools.jackson.databind.JsonNode;

/** Two listings, and what merging them would move and fill. */
public record MergePreview(
        BusinessView loser,
        BusinessView survivor,
        int reviewsMoved,
        int reviewersOfBoth,
        int photosMoved,
        JsonNode filled,
        List<Owner> owners) {

    public record Owner(String businessId, String userId, String name) {}

    static UrlBuilder link(String loser, String survivor) {
        return UrlBuilder.to("/v1/admin/merges/preview").with("loser_id", loser).with("survivor_id", survivor);
    }

    /** One row per field, with the loser's value as {@code before} and the survivor's as {@code after}. */
    public List<FieldChange> rows(CategoryTree categories, SiteFormat format) {
        return List.of(
                row("owner", business -> ownerOf(business).map(Owner::name).orElse("")),
                row("address", business -> business.address().full()),
                row(
                        "categories",
                        business -> business.categories().stream()
                                .map(categories::label)
                                .collect(Collectors.joining(", "))),
                row("brand", business -> Objects.toString(business.brand(), "")),
                row("other_names", business -> String.join(", ", business.otherNames())),
                row("description", business -> Objects.toString(business.description(), "")),
                row("phone", business -> Objects.toString(business.phone(), "")),
                row("website", business -> Objects.toString(business.website(), "")),
                row(
                        "opening_hours",
                        business ->
                                business.hours() == null ? "" : business.hours().text()),
                row("price", business -> format.price(business.price())),
                row("reviews", business -> DisplayFormat.number(business.reviewCount())),
                row("sources", business -> String.join(", ", business.sourceIds())));
    }

    public String consequences() {
        String moved = reviewsMoved + photosMoved == 0
                ? "A has no reviews or photos to move."
                : "Merging moves " + DisplayFormat.count(reviewsMoved, "review") + " and "
                        + DisplayFormat.count(photosMoved, "photo") + " from A to B.";
        return reviewersOfBoth == 0
                ? moved
                : moved + " " + DisplayFormat.count(reviewersOfBoth, "reviewer") + " wrote about both.";
    }

    public List<FieldChange> gains(CategoryTree categories, SiteFormat format) {
        return FieldChange.to(filled, categories, format);
    }

    /** Describes the change of ownership. Empty if there is none. */
    public String ownership() {
        return ownerOf(loser)
                .map(leaving -> ownerOf(survivor)
                        .map(
                                staying -> staying.userId().equals(leaving.userId())
                                        ? ""
                                        : "These have different owners. A’s owner loses the business and is told, and their claim to B goes to the queue.")
                        .orElse("A’s owner becomes the owner of B."))
                .orElse("");
    }

    public String swappedHref() {
        return UrlBuilder.to("/moderate/merge")
                .with("loser", survivor.id())
                .with("survivor", loser.id())
                .toString();
    }

    private Optional<Owner> ownerOf(BusinessView business) {
        return owners.stream()
                .filter(owner -> owner.businessId().equals(business.id()))
                .findFirst();
    }

    private FieldChange row(String field, Function<BusinessView, String> value) {
        return new FieldChange(field, value.apply(loser), value.apply(survivor));
    }
}
