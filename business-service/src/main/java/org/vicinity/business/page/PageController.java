package org.vicinity.business.page;

import java.time.Clock;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import org.vicinity.chassis.api.Query;
import org.vicinity.chassis.api.Takes;
import org.vicinity.places.BusinessId;
import org.vicinity.places.SourcedListing;
import org.vicinity.places.Text;
import org.vicinity.store.business.Businesses;

@RestController
final class PageController {
    private final BusinessPages pages;
    private final Businesses businesses;
    private final Clock clock;

    record Found(List<BusinessPage> businesses) {}

    PageController(BusinessPages pages, Businesses businesses, Clock clock) {
        this.pages = pages;
        this.businesses = businesses;
        this.clock = clock;
    }

    @GetMapping("/v1/businesses/{id}")
    @Takes("at")
    BusinessPage page(@PathVariable BusinessId id, Query query) {
        return pages.get(id, query.instant("at").orElseGet(clock::instant));
    }

    @GetMapping("/v1/businesses")
    @Takes("source_id")
    Found bySource(Query query) {
        String sourceId =
                Text.line("source_id", query.text("source_id").orElse(null), SourcedListing.MAX_SOURCE_ID_LENGTH);
        return new Found(
                businesses.findListedBySource(sourceId).stream().map(pages::of).toList());
    }
}
