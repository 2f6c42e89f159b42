package org.vicinity.web.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.web.csrf.CsrfToken;
import org.vicinity.site.SiteSettings;
import org.vicinity.web.api.AccountView;
import org.vicinity.web.api.ApiClient;
import org.vicinity.web.api.CategoryTree;
import org.vicinity.web.api.GatewayConnection;
import org.vicinity.web.api.HomeTown;
import org.vicinity.web.api.NotificationPage;
import org.vicinity.web.api.ProblemException;
import org.vicinity.web.api.UrlBuilder;
import org.vicinity.web.format.SiteFormat;
import org.vicinity.web.site.Branding;
import org.vicinity.web.site.MarkdownPage;

/**
 * One web request: its visitor, its parameters, and methods to render or redirect. Every controller method and template
 * takes one.
 */
public final class VisitorRequest {
    private static final String MALFORMED = VisitorRequest.class.getName() + ".malformed";
    private static final String FLASH_COOKIE = "notice";
    private static final String VISIT_COOKIE = "visit";
    private static final Duration VISIT_TTL = Duration.ofMinutes(30);

    private final PageRenderer pages;
    private final HttpServletRequest request;
    private final RequestCookies cookies;
    private final ApiClient anonymous;
    private final CookieSession session;
    private final FormValues form;
    private @Nullable CategoryTree categories;
    private @Nullable ProblemException problem;

    VisitorRequest(
            PageRenderer pages, GatewayConnection gateway, HttpServletRequest request, HttpServletResponse response) {
        this.pages = pages;
        this.request = request;
        this.cookies = new RequestCookies(request, response, pages.settings().secure());
        this.anonymous = new ApiClient(gateway, ForwardedHeaders.of(request::getHeader));
        this.session = new CookieSession(cookies, anonymous);
        this.form = parseForm(request);
    }

    /** Records a failure on the request, because Tomcat throws for a malformed body only at the first read. */
    static FormValues parseForm(HttpServletRequest request) {
        try {
            if (request.getAttribute(MALFORMED) == null) {
                return new FormValues(request.getParameterMap());
            }
        } catch (IllegalStateException e) {
            request.setAttribute(MALFORMED, true);
        }
        return new FormValues(Map.of());
    }

    /** True if the parameters could not be parsed. They then read as empty. */
    boolean isMalformed() {
        return request.getAttribute(MALFORMED) != null;
    }

    public FormValues form() {
        return form;
    }

    public CookieSession session() {
        return session;
    }

    public ApiClient anonymous() {
        return anonymous;
    }

    /** The API as the signed-in user. Throws if nobody is signed in, which redirects to the sign-in page. */
    public ApiClient api() {
        return session.api();
    }

    public AccountView account() {
        return session.getAccount();
    }

    public boolean isSignedIn() {
        return session.findAccount().isPresent();
    }

    public boolean is(String user) {
        return isSignedIn() && account().id().equals(user);
    }

    public boolean isModerator() {
        return isSignedIn() && account().isModerator();
    }

    public boolean isAdmin() {
        return isSignedIn() && account().isAdmin();
    }

    public int unread() {
        return api().tryGet(UrlBuilder.to("/v1/me/notifications").with("limit", 1), NotificationPage.class)
                .map(NotificationPage::unread)
                .orElse(0);
    }

    public WebSettings settings() {
        return pages.settings();
    }

    public SiteSettings site() {
        return pages.site();
    }

    public SiteFormat format() {
        return pages.format();
    }

    public Branding branding() {
        return pages.content().branding();
    }

    public HomeTown homeTown() {
        return new HomeTown(site().town());
    }

    /** The operator's pages, each in the language that suits the visitor best. */
    public List<MarkdownPage> pages() {
        return pages.content().pages().all(acceptLanguage());
    }

    public Optional<MarkdownPage> findPage(String name) {
        return pages.content().pages().find(name, acceptLanguage());
    }

    private String acceptLanguage() {
        return anonymous.headers().getOrDefault(HttpHeaders.ACCEPT_LANGUAGE, "");
    }

    public String asset(String file) {
        return pages.assets() + file;
    }

    public Instant now() {
        return pages.clock().instant();
    }

    public CategoryTree categories() {
        if (categories == null) {
            categories = pages.categories(anonymous);
        }
        return categories;
    }

    public String path() {
        return request.getRequestURI();
    }

    /** The URL of the visitor's current page. For a POST, that is the page that the form was on. */
    public String currentUrl() {
        if (isPost()) {
            return form.page("back", "/");
        }
        return path() + (request.getQueryString() == null ? "" : "?" + request.getQueryString());
    }

    public String signInHref() {
        return UrlBuilder.to("/signin")
                .with("next", form.page("next", currentUrl()))
                .toString();
    }

    public boolean isPost() {
        return request.getMethod().equals("POST");
    }

    /** The submitted value when a form is shown again, and otherwise its initial value. */
    public String typed(String name, String initial) {
        return isPost() && form.values().containsKey(name) ? form.untrimmed(name) : initial;
    }

    /**
     * The posted fields, so that they can be sent again; empty for a form with a password. Never offer that on a 403
     * page, where the fields may come from another site.
     */
    public Map<String, List<String>> typedFields() {
        Map<String, List<String>> typed = new TreeMap<>();
        if (isPost() && form.values().keySet().stream().noneMatch(name -> name.contains("password"))) {
            form.values().keySet().forEach(name -> typed.put(name, form.all(name)));
            typed.keySet().removeAll(Set.of(SecurityConfiguration.CSRF, "back", "vote"));
        }
        return typed;
    }

    /** True for an htmx request, which leaves the page as it is on failure. */
    public boolean isHtmx() {
        return isHtmx(request);
    }

    static boolean isHtmx(HttpServletRequest request) {
        return request.getHeader("HX-Request") != null;
    }

    /** True if the browser says that another origin's page sent the request. */
    static boolean isCrossOrigin(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        return site != null && site.endsWith("-site");
    }

    /** False for a crawler, for a browser's prefetch, and for everyone on a site that counts no visits. */
    public boolean isCounted() {
        return site().countVisits() && CrawlerDetector.isPerson(request.getMethod(), request::getHeader);
    }

    /**
     * Empty unless the visit is counted. The id is random, is not linked to an account, and expires half an hour after its last use.
     */
    public Optional<String> findVisitId() {
        if (!isCounted()) {
            return Optional.empty();
        }
        String id = cookies.find(VISIT_COOKIE)
                .filter(value -> value.matches("[0-9a-f-]{36}"))
                .orElseGet(() -> UUID.randomUUID().toString());
        cookies.set(VISIT_COOKIE, id, VISIT_TTL);
        return Optional.of(id);
    }

    /** True if a link on one of this site's pages led here. Without HTTPS a browser sends only the referrer. */
    public boolean cameFromThisSite() {
        return "same-origin".equals(request.getHeader("Sec-Fetch-Site"))
                || (settings().publicUrl() + "/").equals(request.getHeader(HttpHeaders.REFERER));
    }

    /** The CSRF token for a form. Its cookie is set on first use, so a page without a form sets none. */
    public String csrf() {
        return ((CsrfToken) request.getAttribute(CsrfToken.class.getName())).getToken();
    }

    /** Reads and clears the flash message, so that it is shown once. */
    public Optional<FlashMessage> takeFlashMessage() {
        String name = cookies.find(FLASH_COOKIE).orElse("");
        cookies.delete(FLASH_COOKIE);
        return Arrays.stream(FlashMessage.values())
                .filter(flashMessage -> flashMessage.name().equals(name))
                .findFirst();
    }

    /** Why the form on this page was refused; empty if it was not. */
    public String errorMessage() {
        return problem == null ? "" : problem.userMessage();
    }

    /**
     * Runs a form's action. If it is refused, shows the form's page again with the error and everything that was typed.
     */
    public ResponseEntity<String> submit(
            Supplier<ResponseEntity<String>> action, Supplier<ResponseEntity<String>> page) {
        try {
            return action.get();
        } catch (ProblemException refused) {
            if (isHtmx()) {
                throw refused;
            }
            problem = refused;
            return page.get();
        }
    }

    public ResponseEntity<String> render(String template, Map<String, ?> model) {
        String html = pages.render(template, this, model);
        ResponseEntity.BodyBuilder response = ResponseEntity.status(problem == null ? 200 : problem.status())
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .varyBy(HttpHeaders.ACCEPT_LANGUAGE)
                .cacheControl(
                        isSignedIn()
                                ? CacheControl.noStore()
                                : CacheControl.noCache().cachePrivate());
        Optional.ofNullable(problem)
                .flatMap(ProblemException::retryAfter)
                .ifPresent(wait -> response.header(HttpHeaders.RETRY_AFTER, wait));
        return response.body(html);
    }

    public ResponseEntity<String> renderError(ProblemException refused, String template, Map<String, ?> model) {
        problem = refused;
        return render(template, model);
    }

    public ResponseEntity<String> redirect(Object page) {
        return isHtmx()
                ? ResponseEntity.noContent()
                        .header("HX-Redirect", page.toString())
                        .build()
                : ResponseEntity.status(HttpStatus.SEE_OTHER)
                        .header(HttpHeaders.LOCATION, page.toString())
                        .build();
    }

    public ResponseEntity<String> redirect(Object page, FlashMessage flashMessage) {
        cookies.set(FLASH_COOKIE, flashMessage.name(), Duration.ofMinutes(1));
        return redirect(page);
    }
}
