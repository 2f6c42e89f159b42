package org.vicinity.search.api;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.vicinity.batching.BatchProtocol;
import org.vicinity.chassis.api.AllowedParameters;
import org.vicinity.chassis.api.BatchRoute;
import org.vicinity.chassis.api.BatchServlet;
import org.vicinity.chassis.api.QueryParameters;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.UnavailableException;
import org.vicinity.search.cells.CellCache;

/** Calls {@link SearchController#search} for each search of a gateway batch, with the cell cache as its only source. A search that needs more is handed back, and the gateway sends it again by itself. */
@Configuration(proxyBeanMethods = false)
class SearchBatchRoute implements BatchRoute {
    /** Text search and counting would delay the rest of the batch. */
    private static final Set<String> SLOW_PARAMETERS = Set.of("q", "location", "total", "facets");

    private static final Set<String> BATCHABLE_PARAMETERS = Arrays.stream(SearchController.class.getDeclaredMethods())
            .filter(method -> method.getName().equals("search"))
            .flatMap(method ->
                    Arrays.stream(method.getAnnotation(AllowedParameters.class).value()))
            .filter(name -> !SLOW_PARAMETERS.contains(name))
            .collect(Collectors.toUnmodifiableSet());

    private final SearchController controller;
    private final MatchSourceFactory sources;
    private final CellCache cellCache;

    SearchBatchRoute(SearchController controller, MatchSourceFactory sources, CellCache cellCache) {
        this.cellCache = cellCache;
        this.controller = controller;
        this.sources = sources;
    }

    @Bean
    ServletRegistrationBean<BatchServlet> batchServlet() {
        return BatchServlet.registrationFor(this);
    }

    /**
     * The batch waits once for the cell cache, as concurrent requests would have. A read that is handed back is counted
     * when it arrives again.
     */
    @Override
    public List<Optional<ReadResult>> handle(List<BatchProtocol.Read> reads) {
        if (!isCacheActive()) {
            return Collections.nCopies(reads.size(), Optional.empty());
        }
        List<Optional<ReadResult>> answers = reads.stream().map(this::answer).toList();
        cellCache.countRequests(
                (int) answers.stream().filter(Optional::isPresent).count());
        return answers;
    }

    private boolean isCacheActive() {
        try {
            return cellCache.isActive();
        } catch (UnavailableException e) {
            return false;
        }
    }

    private Optional<ReadResult> answer(BatchProtocol.Read read) {
        try {
            QueryParameters query = QueryParameters.parse(read.query());
            if (!read.path().equals("/v1/search") || !BATCHABLE_PARAMETERS.containsAll(query.names())) {
                return Optional.empty();
            }
            MatchSource source = sources.cacheOnly();
            byte[] json = controller.search(query, source, HttpHeaders.EMPTY).getBody();
            return Optional.of(new ReadResult(Objects.requireNonNull(json), source.cacheStatus()));
        } catch (MatchSource.IndexRequiredException | RefusedException e) {
            return Optional.empty();
        }
    }
}
