package org.vicinity.business.page;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.places.Categories;

@RestController
final class CategoryController {
    private static final Tree TREE = new Tree(Categories.all().stream()
            .map(category -> new Node(category.id(), category.label(), category.parent()))
            .toList());

    record Tree(List<Node> categories) {}

    record Node(String id, String label, @Nullable String parent) {}

    @GetMapping("/v1/categories")
    Tree categories() {
        return TREE;
    }
}
