package org.vicinity.web.search;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.vicinity.places.Attribute;

/** Attributes that are offered as filters under one heading. */
public record AttributeGroup(String heading, List<Attribute> attributes) {
    /** The last group has every attribute that no other lists. */
    public static final List<AttributeGroup> ALL = withTheRest(
            of("Diet", "vegetarian", "vegan", "gluten_free", "halal", "kosher", "lactose_free", "organic"),
            of(
                    "Service",
                    "takeaway",
                    "delivery",
                    "drive_through",
                    "reservations",
                    "self_service",
                    "breakfast",
                    "alcohol"),
            of("Access and family", "wheelchair", "parking", "toilets", "kids", "changing_table", "dogs"),
            of("Paying", "cards", "contactless", "atm", "free_entry"));

    private static AttributeGroup of(String heading, String... ids) {
        return new AttributeGroup(heading, Stream.of(ids).map(Attribute::get).toList());
    }

    private static List<AttributeGroup> withTheRest(AttributeGroup... groups) {
        List<Attribute> rest = new ArrayList<>(Attribute.all());
        Stream.of(groups).forEach(group -> rest.removeAll(group.attributes()));
        return Stream.concat(Stream.of(groups), Stream.of(new AttributeGroup("Features", List.copyOf(rest))))
                .toList();
    }
}
