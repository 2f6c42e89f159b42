package org.vicinity.web.request;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.vicinity.site.SiteSettings;
import org.vicinity.web.api.ApiClient;
import org.vicinity.web.api.CategoryTree;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.format.SiteFormat;
import org.vicinity.web.site.SiteContent;

/** Renders templates, and holds what all requests share: the settings, the site's content and the cached category tree. */
@Component
final class PageRenderer {
    private static final Duration CATEGORIES_TTL = Duration.ofMinutes(10);

    private final TemplateEngine templates = TemplateEngine.createPrecompiled(ContentType.Html);
    private final WebSettings settings;
    private final SiteSettings site;
    private final SiteFormat format;
    private final SiteContent content;
    private final StaticAssets assets;
    private final Clock clock;
    private volatile CategoryTree categories = CategoryTree.EMPTY;
    private volatile Instant categoriesExpireAt = Instant.MIN;

    PageRenderer(WebSettings settings, SiteSettings site, SiteContent content, StaticAssets assets, Clock clock) {
        this.settings = settings;
        this.site = site;
        this.format = new SiteFormat(site.currency(), site.units());
        this.content = content;
        this.assets = assets;
        this.clock = clock;
    }

    String render(String template, VisitorRequest visitor, Map<String, ?> model) {
        Map<String, Object> parameters = new HashMap<>(model);
        parameters.put("v", visitor);
        StringOutput html = new StringOutput();
        templates.render(template + ".jte", parameters, html);
        return html.toString();
    }

    /** Keeps serving the last tree while the API cannot provide one. */
    CategoryTree categories(ApiClient api) {
        if (clock.instant().isAfter(categoriesExpireAt)) {
            api.tryGet(UrlBuilder.to("/v1/categories"), CategoryTree.ListResponse.class)
                    .ifPresent(listed -> {
                        categories = new CategoryTree(listed.categories());
                        categoriesExpireAt = clock.instant().plus(CATEGORIES_TTL);
                    });
        }
        return categories;
    }

    WebSettings settings() {
        return settings;
    }

    SiteSettings site() {
        return site;
    }

    SiteFormat format() {
        return format;
    }

    SiteContent content() {
        return content;
    }

    String assets() {
        return assets.folder();
    }

    Clock clock() {
        return clock;
    }
}
