package org.vicinity.web.business;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.site.SiteSettings;
import org.vicinity.web.api.BusinessView;
import org.vicinity.web.api.CategoryTree;
import org.vicinity.web.api.ReviewView;
import org.vicinity.web.format.DisplayFormat;
import org.vicinity.web.format.OpeningLabel;
import org.vicinity.web.format.SiteFormat;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Describes a business, and the site itself, for search engines and link previews. */
public final class StructuredData {
    private static final Map<String, String> TYPES = Map.of(
            "restaurant", "Restaurant",
            "cafe", "CafeOrCoffeeShop",
            "bar", "BarOrPub",
            "bakery", "Bakery",
            "shop", "Store",
            "beauty", "HealthAndBeautyBusiness",
            "lodging", "LodgingBusiness",
            "automotive", "AutomotiveBusiness",
            "entertainment", "EntertainmentBusiness",
            "fitness", "SportsActivityLocation");

    private StructuredData() {}

    public static String description(BusinessView business, CategoryTree categories, SiteFormat format) {
        return Stream.of(
                        business.rating() == null
                                ? ""
                                : DisplayFormat.rating(business.rating()) + " stars from "
                                        + DisplayFormat.count(business.reviewCount(), "review"),
                        business.categories().stream()
                                .limit(3)
                                .map(categories::label)
                                .collect(Collectors.joining(", ")),
                        format.price(business.price()),
                        business.address().brief())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    /** schema.org JSON-LD, with every {@code <} escaped so that no text can end the enclosing script element. */
    public static String json(
            BusinessView business, List<ReviewView> reviews, CategoryTree categories, SiteFormat format, String site) {
        String type = business.categories().stream()
                .flatMap(category -> categories.lineage(category).stream())
                .map(TYPES::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("LocalBusiness");
        ObjectNode data = JsonMapper.shared()
                .createObjectNode()
                .put("@context", "https://schema.org")
                .put("@type", type)
                .put("name", business.name())
                .put("description", business.description())
                .put("url", site + business.href())
                .put("sameAs", business.website())
                .put("priceRange", business.price() == null ? null : format.price(business.price()));
        if (business.phones().size() == 1) {
            data.put("telephone", business.phones().get(0));
        } else {
            business.phones()
                    .forEach(number -> data.withArrayProperty("telephone").add(number));
        }
        business.aliases()
                .forEach(name -> data.withArrayProperty("alternateName").add(name));
        if (business.brand() != null) {
            data.putObject("brand").put("@type", "Brand").put("name", business.brand());
        }
        data.putObject("address")
                .put("@type", "PostalAddress")
                .put("streetAddress", business.address().street())
                .put("addressLocality", business.address().locality())
                .put("addressRegion", business.address().region())
                .put("postalCode", business.address().postcode())
                .put("addressCountry", business.address().country())
                .removeNulls();
        data.putObject("geo")
                .put("@type", "GeoCoordinates")
                .put("latitude", business.lat())
                .put("longitude", business.lng());
        business.photos().forEach(photo -> data.withArrayProperty("image").add(photo.largeUrl()));
        if (business.rating() != null) {
            data.putObject("aggregateRating")
                    .put("@type", "AggregateRating")
                    .put("ratingValue", DisplayFormat.rating(business.rating()))
                    .put("reviewCount", business.reviewCount());
        }
        addHours(data, business);
        reviews.stream().filter(ReviewView::published).forEach(review -> addReview(data, review));
        return forScriptElement(data);
    }

    /** As {@link #json}, for the home page. Search engines take the site's name and logo from it. */
    public static String siteJson(SiteSettings site, String publicUrl, String logoPath) {
        ObjectNode data = JsonMapper.shared()
                .createObjectNode()
                .put("@context", "https://schema.org")
                .put("@type", "WebSite")
                .put("name", site.name())
                .put("description", site.tagline().isEmpty() ? null : site.tagline())
                .put("url", publicUrl + "/");
        data.putObject("publisher")
                .put("@type", "Organization")
                .put("name", site.name())
                .put("logo", publicUrl + logoPath);
        return forScriptElement(data);
    }

    private static String forScriptElement(ObjectNode data) {
        return data.removeNulls().toString().replace("<", "\\u003c");
    }

    /**
     * Each day is valid only for its own date, since it may be a holiday. An omitted day reads as closed, so a week
     * with an unknown day is omitted entirely.
     */
    private static void addHours(ObjectNode data, BusinessView business) {
        if (business.hours() == null
                || business.hours().days().stream()
                        .anyMatch(day -> day.intervals().isEmpty() && !day.isClosed())) {
            return;
        }
        for (BusinessView.Day day : business.hours().days()) {
            day.intervals()
                    .forEach(interval -> data.withArrayProperty("openingHoursSpecification")
                            .addObject()
                            .put("@type", "OpeningHoursSpecification")
                            .put("dayOfWeek", OpeningLabel.weekday(day.date().getDayOfWeek()))
                            .put("validFrom", day.date().toString())
                            .put("validThrough", day.date().toString())
                            .put("opens", OpeningLabel.clock(interval.start(), business.timezone()))
                            .put(
                                    "closes",
                                    OpeningLabel.clock(interval.end(), business.timezone())
                                            .replace("00:00", "23:59")));
        }
    }

    private static void addReview(ObjectNode data, ReviewView review) {
        ObjectNode entry = data.withArrayProperty("review")
                .addObject()
                .put("@type", "Review")
                .put("datePublished", review.createdAt().toString())
                .put("reviewBody", review.text());
        entry.putObject("author")
                .put("@type", "Person")
                .put("name", review.user().name());
        entry.putObject("reviewRating").put("@type", "Rating").put("ratingValue", review.stars());
    }
}
