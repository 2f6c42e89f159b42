package org.vicinity.web.visit;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.vicinity.web.api.Api;
import org.vicinity.web.api.Link;
import org.vicinity.web.api.Taxonomy;

/** What all requests share: the templates, the settings, and the category tree. */
@Component
final class Pages {
    private static final Duration CATEGORIES_LIFETIME = Duration.ofMinutes(10);

    private final TemplateEngine templates = TemplateEngine.createPrecompiled(ContentType.Html);
    private final WebSettings settings;
    private final Assets assets;
    private final Clock clock;
    private volatile Taxonomy categories = Taxonomy.EMPTY;
    private volatile Instant categoriesExpire = Instant.MIN;

    Pages(WebSettings settings, Assets assets, Clock clock) {
        this.settings = settings;
        this.assets = assets;
        this.clock = clock;
    }

    String render(String template, Visitor visitor, Map<String, ?> model) {
        Map<String, Object> parameters = new HashMap<>(model);
        parameters.put("v", visitor);
        StringOutput html = new StringOutput();
        templates.render(template + ".jte", parameters, html);
        return html.toString();
    }

    /** While the API cannot give the tree, the last one serves. */
    Taxonomy categories(Api api) {
        if (clock.instant().isAfter(categoriesExpire)) {
            api.getIfPossible(Link.to("/v1/categories"), Taxonomy.Listed.class).ifPresent(listed -> {
                categories = new Taxonomy(listed.categories());
                categoriesExpire = clock.instant().plus(CATEGORIES_LIFETIME);
            });
        }
        return categories;
    }

    WebSettings settings() {
        return settings;
    }

    String assets() {
        return assets.folder();
    }

    Clock clock() {
        return clock;
    }
}
