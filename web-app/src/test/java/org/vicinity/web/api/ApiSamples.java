package org.vicinity.web.api;

import java.util.Currency;
import java.util.List;
import org.vicinity.site.DistanceUnits;
import org.vicinity.web.format.SiteFormat;
import tools.jackson.databind.node.ObjectNode;

/** API responses for tests, parsed the way the web app parses them. */
public final class ApiSamples {
    public static final CategoryTree CATEGORIES = new CategoryTree(List.of(
            new CategoryTree.Category("restaurant", "Restaurants", null),
            new CategoryTree.Category("japanese", "Japanese", "restaurant"),
            new CategoryTree.Category("ramen", "Ramen", "japanese"),
            new CategoryTree.Category("shop", "Shops", null)));

    public static final SiteFormat EUROS = new SiteFormat(Currency.getInstance("EUR"), DistanceUnits.METRIC);

    private ApiSamples() {}

    /** Single quotes stand for double quotes. */
    public static <T> T parse(Class<T> type, String json) {
        return GatewayConnection.JSON.readValue(json.replace('\'', '"'), type);
    }

    /** A ramen shop in Tokyo, with the given fields added or replaced. */
    public static BusinessView business(String fields) {
        ObjectNode business = parse(ObjectNode.class, """
                {'id': 'b1', 'name': 'Menya', 'lat': 35.5, 'lng': 139.5, 'timezone': 'Asia/Tokyo',
                 'status': 'open', 'categories': ['ramen']}""");
        return GatewayConnection.JSON.treeToValue(business.setAll(parse(ObjectNode.class, fields)), BusinessView.class);
    }
}
