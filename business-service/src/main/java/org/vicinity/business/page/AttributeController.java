package org.vicinity.business.page;

import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.places.Attribute;

@RestController
final class AttributeController {
    private static final AttributesResponse ALL = new AttributesResponse(Attribute.all().stream()
            .map(attribute -> new LabelledAttribute(attribute.id(), attribute.label()))
            .toList());

    record AttributesResponse(List<LabelledAttribute> attributes) {}

    record LabelledAttribute(String id, String label) {}

    @GetMapping("/v1/attributes")
    AttributesResponse attributes() {
        return ALL;
    }
}
