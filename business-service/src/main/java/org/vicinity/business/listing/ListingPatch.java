package org.vicinity.business.listing;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.vicinity.chassis.api.BadJson;
import org.vicinity.places.Listing;
import org.vicinity.places.Refusal;
import org.vicinity.store.business.ListingField;
import org.vicinity.store.business.Patch;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A JSON merge patch (RFC 7396): a field that is left out stays, and null clears one. */
final class ListingPatch implements Patch {
    private final JsonMapper json;
    private final ObjectNode patch;

    ListingPatch(JsonMapper json, JsonNode body) {
        if (!(body instanceof ObjectNode object)) {
            throw Refusal.invalid("The body must be one JSON object");
        }
        this.json = json;
        this.patch = object;
        ListingFields given = read(json, object);
        if (object.has("categories")) {
            given.requireCategory();
        }
    }

    @Override
    public Set<ListingField> named() {
        return Arrays.stream(ListingField.values())
                .filter(field -> field.names().stream().anyMatch(patch::has))
                .collect(Collectors.toSet());
    }

    @Override
    public Listing applyTo(Listing current) {
        return read(json, merged(json.valueToTree(ListingFields.of(current)), patch))
                .listing();
    }

    /** The same for two patches that differ only in spacing or order. */
    String content() {
        return json.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED).writeValueAsString(patch);
    }

    private static ObjectNode merged(ObjectNode target, ObjectNode changes) {
        changes.forEachEntry((name, value) -> target.set(
                name,
                value instanceof ObjectNode inner && target.get(name) instanceof ObjectNode old
                        ? merged(old, inner)
                        : value));
        return target;
    }

    /** From text, so that numbers are held to the same rules as in any other body. */
    private static ListingFields read(JsonMapper json, JsonNode tree) {
        try {
            return json.readValue(tree.toString(), ListingFields.class);
        } catch (JacksonException e) {
            throw BadJson.explain(e);
        }
    }
}
