package org.vicinity.web.visit;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.vicinity.web.api.Gateway;

/** Gives each answer its security headers and each route its {@link Visitor}. No route gets a form from another site. */
@Component
final class Reception extends OncePerRequestFilter
        implements WebMvcConfigurer, HandlerInterceptor, HandlerMethodArgumentResolver {
    private static final String VISITOR = Visitor.class.getName();

    private final Pages pages;
    private final Gateway gateway;
    private final String policy;

    Reception(Pages pages, Gateway gateway) {
        this.pages = pages;
        this.gateway = gateway;
        this.policy = pages.settings().contentSecurityPolicy();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        response.setHeader("Content-Security-Policy", policy);
        // An address may hold a position or a token. Tile servers want to know the site, and get no more.
        response.setHeader("Referrer-Policy", "strict-origin");
        response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
        request.setAttribute(VISITOR, new Visitor(pages, gateway, request, response));
        chain.doFilter(request, response);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        ((Visitor) request.getAttribute(VISITOR)).requireReadable();
        if (!Set.of("GET", "HEAD").contains(request.getMethod())) {
            ((Visitor) request.getAttribute(VISITOR)).requireOwnForm();
        }
        return true;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Visitor.class;
    }

    @Override
    public @Nullable Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        return request.getAttribute(VISITOR, RequestAttributes.SCOPE_REQUEST);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }
}
