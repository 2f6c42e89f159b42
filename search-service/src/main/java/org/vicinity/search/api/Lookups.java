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
        String cacheControl = request.getHeader(HttpHeaders.CACHE_CONTROL);
        boolean uncached = cacheControl != null && cacheControl.contains("no-cache");
        return new Lookup(cells, scan, completer, uncached ? Lookup.Sources.INDEX : Lookup.Sources.EITHER);
    }

    /** For when the cells were found in use. It throws {@link Lookup.NeedsTheIndex} in place of asking that. */
    Lookup inCellsAlone() {
        return new Lookup(cells, scan, completer, Lookup.Sources.CELLS);
    }
}
