package org.vicinity.launcher;

import java.net.IDN;
import java.util.Locale;
import java.util.regex.Pattern;

/** The host name of a site, in lower-case ASCII. */
record DomainName(String text) {
    private static final int MAX_LENGTH = 253;
    private static final Pattern LABEL = Pattern.compile("[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?");
    private static final Pattern IP_ADDRESS = Pattern.compile("[\\d.]+|\\[?[\\p{XDigit}]*(:[\\p{XDigit}.]*){2,}]?");

    /** The JDK follows IDNA 2003, which turns a name with one of these into another name than browsers do. */
    private static final Pattern IDNA_DEVIATION = Pattern.compile("[ßẞς\\u200c\\u200d]");

    private static final Pattern NOT_PUBLIC =
            Pattern.compile("[^.]+|.*\\.(localhost|local|internal|lan|home|home\\.arpa|test|example|invalid)");

    DomainName {
        if (IP_ADDRESS.matcher(text).matches()) {
            throw refusal(text, "it is an IP address");
        }
        if (text.length() > MAX_LENGTH) {
            throw refusal(text, "it has more than " + MAX_LENGTH + " characters");
        }
        for (String label : text.split("\\.", -1)) {
            if (!LABEL.matcher(label).matches()) {
                throw refusal(text, "each part between dots has 1 to 63 letters, digits and inner hyphens");
            }
        }
    }

    /** Accepts capitals, a final dot and letters outside ASCII. */
    static DomainName parse(String typed) {
        if (typed.contains("/") || typed.matches("[^:]+:\\d+")) {
            throw refusal(typed, "leave out the scheme, port and path");
        }
        if (IDNA_DEVIATION.matcher(typed).find()) {
            throw refusal(typed, "give it in the form that begins with xn--, as your registrar shows it");
        }
        String ascii;
        try {
            ascii = IDN.toASCII(typed);
        } catch (IllegalArgumentException notEncodable) {
            // The constructor says what is wrong with it.
            ascii = typed;
        }
        return new DomainName(ascii.toLowerCase(Locale.ROOT).replaceFirst("\\.\\z", ""));
    }

    /** Whether browsers take it to mean their own machine. */
    boolean isLocalhost() {
        return text.equals("localhost") || text.endsWith(".localhost");
    }

    /** Whether a public certificate authority could issue for it. */
    boolean isPublic() {
        return !NOT_PUBLIC.matcher(text).matches();
    }

    private static LaunchException refusal(String name, String reason) {
        return new LaunchException("'" + name.replaceAll("\\p{Cntrl}", "?")
                + "' is not a domain name such as guide.example.org: " + reason + ".");
    }
}
