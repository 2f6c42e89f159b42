package org.vicinity.chassis.api;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.web.filter.ShallowEtagHeaderFilter;

/** An anonymous GET may be shared for a moment and revalidated by ETag. Anything else is never stored. */
final class CacheHeaders extends ShallowEtagHeaderFilter {
    private static final String SHARED = "public, max-age=0, s-maxage=5";
    private static final String PERSONAL = "private, no-store";

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        boolean read = request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
        boolean shared = read && request.getHeader(HttpHeaders.AUTHORIZATION) == null;
        response.setHeader(HttpHeaders.CACHE_CONTROL, shared ? SHARED : PERSONAL);
        response.setHeader(HttpHeaders.VARY, HttpHeaders.AUTHORIZATION);
        super.doFilterInternal(request, response, chain);
    }
}
