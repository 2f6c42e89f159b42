package org.vicinity.search.api;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.vicinity.search.cells.CellCache;
import org.vicinity.search.engine.Completer;
import org.vicinity.search.engine.ExactScan;

@Component
record Lookups(CellCache cells, ExactScan scan, Completer completer) {
    Lookup of(HttpServletRequest request) {
        return new Lookup(cells, scan, completer, request.getHeader(HttpHeaders.CACHE_CONTROL));
    }
}
