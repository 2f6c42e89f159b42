package org.vicinity.search.api;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.chassis.api.PhotoLinks;
import org.vicinity.places.Address;
import org.vicinity.places.Attribute;
import org.vicinity.search.rules.SearchFilters;
import org.vicinity.search.rules.SearchMatch;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.search.understanding.MatchReason;
import org.vicinity.searchindex.PlaceCard;
import tools.jackson.databind.json.JsonMapper;

/**
 * Serialises a page of results to JSON. Only a result's distance and why it matched depend on the caller, so the rest is serialised once
 * and cached in the {@code SearchCandidate}. A cached search would otherwise spend longer on its JSON than on
 * searching.
 */
@Component
final class SearchPageWriter {
    private static final byte[] START = "{\"results\":[".getBytes(US_ASCII);
    private static final byte[] DISTANCE = "{\"distance_m\":".getBytes(US_ASCII);

    /** Space for the distance, which is under 100,000 km, and the commas around it. */
    private static final int MAX_DISTANCE_BYTES = DISTANCE.length + "12345678.9,,".length();

    private final JsonMapper json;
    private final PhotoLinks photos;

    /** A result without its distance. */
    record PlaceResult(
            String businessId,
            String name,
            double lat,
            double lng,
            @Nullable Double rating,
            int reviewCount,
            @Nullable Integer price,
            List<String> categories,
            @Nullable String thumbUrl,
            @Nullable Boolean isOpen,
            @Nullable Instant nextChange,
            String timezone,
            Address address,
            List<Attribute> attributes) {}

    record Matched(@Nullable MatchReason matched) {}

    SearchPageWriter(JsonMapper json, PhotoLinks photos) {
        this.json = json;
        this.photos = photos;
    }

    byte[] write(List<SearchMatch> matches, SearchFilters filters, SearchPageMetadata metadata) {
        TextQuery text = filters.text();
        byte[][] results = new byte[matches.size()][];
        byte[] metadataJson = json.writeValueAsBytes(metadata);
        int capacity = START.length + metadataJson.length + 1;
        for (int i = 0; i < results.length; i++) {
            results[i] = serialize(matches.get(i), filters.at());
            if (text != null) {
                results[i] = withReason(results[i], text, matches.get(i).card());
            }
            capacity += MAX_DISTANCE_BYTES + results[i].length;
        }
        ByteBuffer page = ByteBuffer.allocate(capacity).put(START);
        for (int i = 0; i < results.length; i++) {
            if (i > 0) {
                page.put((byte) ',');
            }
            long tenths = tenths(matches.get(i).distanceM());
            page.put(DISTANCE).put((tenths / 10 + "." + tenths % 10).getBytes(US_ASCII));
            appendFields(page, results[i]);
        }
        appendFields(page.put((byte) ']'), metadataJson);
        return Arrays.copyOf(page.array(), page.position());
    }

    /** Rounded down, so that no distance reads as beyond the radius. */
    static double displayDistance(double distanceM) {
        return tenths(distanceM) / 10.0;
    }

    private static long tenths(double distanceM) {
        return (long) Math.floor(distanceM * 10);
    }

    /** Appends the fields of a serialised object to the open one, and closes it. */
    private static void appendFields(ByteBuffer page, byte[] object) {
        page.put((byte) ',').put(object, 1, object.length - 1);
    }

    private byte[] withReason(byte[] result, TextQuery text, PlaceCard card) {
        byte[] reason =
                json.writeValueAsBytes(new Matched(MatchReason.find(text, card).orElse(null)));
        ByteBuffer both = ByteBuffer.allocate(result.length + reason.length - 1).put(result, 0, result.length - 1);
        appendFields(both, reason);
        return both.array();
    }

    private byte[] serialize(SearchMatch match, Instant at) {
        Instant nextChange = match.place().nextChange(at);
        return match.place().resultJson(match.open(), nextChange, () -> {
            PlaceCard card = match.card();
            return json.writeValueAsBytes(new PlaceResult(
                    card.id(),
                    card.name(),
                    card.point().lat(),
                    card.point().lng(),
                    card.rating().average(),
                    card.rating().reviewCount(),
                    card.price(),
                    card.categories(),
                    card.photo() == null ? null : photos.of(card.photo()).thumbUrl(),
                    match.open(),
                    nextChange,
                    card.zone(),
                    card.address(),
                    card.attributes()));
        });
    }
}
