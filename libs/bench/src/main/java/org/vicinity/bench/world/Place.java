package org.vicinity.bench.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.Attribute;

/** All that is generated for one place. */
public record Place(
        String id,
        String name,
        Spot spot,
        City city,
        String street,
        String postcode,
        String phone,
        Trade trade,
        @Nullable Integer price,
        @Nullable Hours hours,
        List<Attribute> attributes,
        Stars stars) {}
