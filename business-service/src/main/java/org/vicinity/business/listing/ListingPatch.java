package org.vicinity.business.listing;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.vicinity.business.listing.persistence.ListingUpdate;
import org.vicinity.chassis.api.JsonErrorMessages;
import org.vicinity.errors.RefusedException;
import org.vicinity.places.Listing;
import org.vicinity.places.PhoneNumbers;
import org.vicinity.store.business.ListingField;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A JSON merge patch (RFC 7396): a field that is left out stays, and null clears one. */
final class ListingPatch implements ListingUpdate {
    /**
     * The field with the values that the author saw, so that what others have changed since is not part of the edit.
     */
    private static final String BASED_ON = "based_on";

    private final JsonMapper json;
    private final ObjectNode body;
    private final ObjectNode patch;
    private final @Nullable ObjectNode basedOn;

    ListingPatch(JsonMapper json, JsonNode body) {
        if (!(body instanceof ObjectNode object)) {
            throw RefusedException.invalid("The body must be one JSON object");
        }
        this.json = json;
        this.body = object;
        this.patch = object.deepCopy().without(BASED_ON);
        if (object.hasNonNull(BASED_ON) && !object.get(BASED_ON).isObject()) {
            throw RefusedException.invalid(BASED_ON + " must be one JSON object");
        }
        this.basedOn = object.get(BASED_ON) instanceof ObjectNode seen ? seen : null;
        ListingRequest given = read(json, patch);
        if (patch.has("categories")) {
            given.requireCategory();
        }
    }

    @Override
    public Set<ListingField> namedFields() {
        return Arrays.stream(ListingField.values())
                .filter(field -> field.apiNames().stream().anyMatch(patch::has)
                        || (field == ListingField.PHONE && patch.has("phones")))
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<Listing> findSeen(Listing current) {
        return Optional.ofNullable(basedOn).map(seen -> patched(current, seen));
    }

    @Override
    public Listing applyTo(Listing seen) {
        // A page's {@code phone} is only the first number, so sending it back unchanged must not drop the others.
        boolean echoesPhone = basedOn == null
                && !patch.has("phones")
                && patch.path("phone").isString()
                && PhoneNumbers.extract(seen.phone())
                                .indexOf(patch.path("phone").asString())
                        == 0;
        return patched(seen, echoesPhone ? patch.deepCopy().without("phone") : patch);
    }

    /** The body as canonical JSON, equal for patches that differ only in spacing or field order. */
    String canonicalJson() {
        return json.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED).writeValueAsString(body);
    }

    private Listing patched(Listing listing, ObjectNode changes) {
        ObjectNode fields = json.valueToTree(ListingRequest.of(listing));
        if (changes.has("phones")) {
            fields.remove("phone");
        }
        removeFromOpposite(fields, "absent_attributes", changes.path("attributes"));
        removeFromOpposite(fields, "attributes", changes.path("absent_attributes"));
        return read(json, merged(fields, changes)).listing();
    }

    /** Saying yes to an attribute takes back a no, and the other way round, so a patch needs only one of the lists. */
    private static void removeFromOpposite(ObjectNode fields, String opposite, JsonNode given) {
        fields.withArrayProperty(opposite).removeIf(id -> given.valueStream().anyMatch(id::equals));
    }

    private static ObjectNode merged(ObjectNode target, ObjectNode changes) {
        changes.forEachEntry((name, value) -> target.set(
                name,
                value instanceof ObjectNode inner && target.get(name) instanceof ObjectNode old
                        ? merged(old, inner)
                        : value));
        return target;
    }

    private static ListingRequest read(JsonMapper json, JsonNode tree) {
        try {
            return json.treeToValue(tree, ListingRequest.class);
        } catch (JacksonException e) {
            throw JsonErrorMessages.explain(e);
        }
    }
}
