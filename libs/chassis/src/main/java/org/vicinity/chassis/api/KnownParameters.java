package org.vicinity.chassis.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.vicinity.places.Spelling;

/** A mistyped filter must never give an unfiltered list. */
final class KnownParameters implements HandlerInterceptor {
    static final String QUERY = Query.class.getName();

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route && request.getRequestURI().startsWith("/v1/")) {
            request.setAttribute(QUERY, queryOf(request, of(route)));
        }
        return true;
    }

    static List<String> of(HandlerMethod route) {
        Takes takes = route.getMethodAnnotation(Takes.class);
        return takes == null ? List.of() : List.of(takes.value());
    }

    static Query queryOf(HttpServletRequest request, List<String> known) {
        Query query = Query.parse(request.getQueryString());
        for (String name : query.names()) {
            if (!known.contains(name)) {
                throw Spelling.unknown("parameter", name, known);
            }
        }
        return query;
    }
}
