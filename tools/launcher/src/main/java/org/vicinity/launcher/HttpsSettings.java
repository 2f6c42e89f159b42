package org.vicinity.launcher;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * How a site is served under its domain. Every value is checked to be one word of a Caddyfile.
 *
 * @param url the address that visitors use
 * @param address where Caddy listens
 * @param issuer {@link #OWN_AUTHORITY}, or the URL of an ACME directory
 * @param email for the ACME account, or empty
 */
record HttpsSettings(
        DomainName domain,
        String url,
        InetAddress address,
        int httpsPort,
        int httpPort,
        String issuer,
        String email,
        int hstsSeconds) {
    static final String DOMAIN = "vicinity.domain";
    static final String HTTPS_PORT = "vicinity.https.port";
    static final String HTTP_PORT = "vicinity.http.port";
    static final String ADDRESS = "vicinity.https.address";
    static final String ISSUER = "vicinity.https.issuer";
    static final String EMAIL = "vicinity.https.email";
    static final String HSTS_SECONDS = "vicinity.https.hsts-seconds";
    static final List<String> NAMES = List.of(DOMAIN, HTTPS_PORT, HTTP_PORT, ADDRESS, ISSUER, EMAIL, HSTS_SECONDS);
    static final String PUBLIC_URL = "vicinity.public-url";

    private static final String TRUSTED_PROXIES = "vicinity.limits.trusted-proxies";
    private static final String OWN_AUTHORITY = "internal";
    private static final String LETS_ENCRYPT = "https://acme-v02.api.letsencrypt.org/directory";
    private static final String YEAR_IN_SECONDS = "31536000";
    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";

    /** Empty if there is no domain. Refuses a bad value even then, so that none is saved. An empty value is no value. */
    static Optional<HttpsSettings> find(Map<String, String> settings) {
        int httpsPort = port(settings, HTTPS_PORT, "443");
        int httpPort = port(settings, HTTP_PORT, "80");
        Optional<InetAddress> address = value(
                        settings,
                        ADDRESS,
                        OCTET + "(\\." + OCTET + "){3}|[\\p{XDigit}]*:[\\p{XDigit}:.]+",
                        "an IP address")
                .map(HttpsSettings::parseAddress);
        Optional<String> chosenIssuer = value(
                settings,
                ISSUER,
                OWN_AUTHORITY + "|https://[\\w\\[][\\w.:\\[\\]-]*(/[\\w./~%?&=+-]*)?",
                "'" + OWN_AUTHORITY + "', or the https:// address of an ACME directory");
        String email = value(settings, EMAIL, "[\\w.%+-]{1,64}@[\\w-]+\\.[\\w.-]{1,190}", "an email address")
                .orElse("");
        Optional<String> hstsSeconds = value(settings, HSTS_SECONDS, "\\d{1,9}", "a whole number");
        if (httpsPort == httpPort) {
            throw new LaunchException(HTTPS_PORT + " and " + HTTP_PORT + " cannot both be " + httpPort + ".");
        }
        String name = settings.getOrDefault(DOMAIN, "");
        if (name.isEmpty()) {
            return Optional.empty();
        }
        DomainName domain = DomainName.parse(name);
        String issuer = chosenIssuer.orElseGet(() -> defaultIssuer(domain));
        return Optional.of(new HttpsSettings(
                domain,
                url(domain, httpsPort, settings.getOrDefault(PUBLIC_URL, "")),
                address.orElse(parseAddress(domain.isLocalhost() ? LoopbackPorts.HOST : "0.0.0.0")),
                httpsPort,
                httpPort,
                issuer,
                email,
                // Under HSTS a browser lets nobody past its warning about an unknown authority.
                Integer.parseInt(hstsSeconds.orElse(issuer.equals(OWN_AUTHORITY) ? "0" : YEAR_IN_SECONDS))));
    }

    boolean usesOwnAuthority() {
        return issuer.equals(OWN_AUTHORITY);
    }

    /**
     * Gives a service the site's address. If the operator has replaced the trusted proxies, adds Caddy to them, or all
     * visitors would share its rate limit.
     */
    void applyTo(Map<String, String> serviceSettings) {
        serviceSettings.put(PUBLIC_URL, url);
        serviceSettings.computeIfPresent(
                TRUSTED_PROXIES, (name, list) -> list.isBlank() ? LoopbackPorts.HOST : list + "," + LoopbackPorts.HOST);
        long indexed = serviceSettings.keySet().stream()
                .filter(name -> KnownSettings.canonical(name.replaceFirst("\\[\\d+]$", ""))
                                .equals(TRUSTED_PROXIES)
                        && name.endsWith("]"))
                .count();
        if (indexed > 0) {
            serviceSettings.put(TRUSTED_PROXIES + "[" + indexed + "]", LoopbackPorts.HOST);
        }
    }

    private static String defaultIssuer(DomainName domain) {
        if (domain.isLocalhost()) {
            return OWN_AUTHORITY;
        }
        if (!domain.isPublic()) {
            throw new LaunchException(
                    "No public authority issues a certificate for " + domain.text() + ": set " + ISSUER + " to '"
                            + OWN_AUTHORITY + "' for Caddy's own, or to the address of your ACME directory.");
        }
        return LETS_ENCRYPT;
    }

    /** The operator's own public URL may differ in its port, for a firewall that forwards one port to another. */
    private static String url(DomainName domain, int httpsPort, String publicUrl) {
        String origin = "https://" + domain.text();
        if (publicUrl.isEmpty()) {
            return httpsPort == 443 ? origin : origin + ":" + httpsPort;
        }
        if (!publicUrl.matches(Pattern.quote(origin) + "(:\\d{1,5})?/?")) {
            throw new LaunchException("The public address is set to " + publicUrl + ", but the domain is served at "
                    + origin + ": drop the former, with `--unset " + PUBLIC_URL
                    + "` or by removing VICINITY_URL from .env.");
        }
        return publicUrl.replaceFirst("/$", "");
    }

    private static int port(Map<String, String> settings, String name, String fallback) {
        String expected = "a port from 1 to 65535";
        String text = value(settings, name, "[1-9]\\d{0,4}", expected).orElse(fallback);
        if (Integer.parseInt(text) > 65_535) {
            throw refusal(name, expected, text);
        }
        return Integer.parseInt(text);
    }

    /** In brackets, text that is no IPv6 address is refused instead of being looked up. */
    private static InetAddress parseAddress(String text) {
        try {
            return InetAddress.getByName(text.contains(":") ? "[" + text + "]" : text);
        } catch (UnknownHostException e) {
            throw refusal(ADDRESS, "an IP address", text);
        }
    }

    private static Optional<String> value(Map<String, String> settings, String name, String pattern, String expected) {
        String text = settings.getOrDefault(name, "");
        if (!text.isEmpty() && !text.matches(pattern)) {
            throw refusal(name, expected, text);
        }
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    private static LaunchException refusal(String name, String expected, String given) {
        return new LaunchException(name + " takes " + expected + ", not '" + given + "'.");
    }
}
