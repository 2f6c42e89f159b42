package org.vicinity.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.vicinity.errors.RefusedException;
import org.vicinity.site.SiteSettings;

/** Validates the names and values of settings. Spring ignores an unknown name, so typos are refused here. */
public final class KnownSettings {
    private static final int MAX_EDIT_DISTANCE = 2;
    private static final Pattern LIST_INDEX = Pattern.compile("\\[\\d+]$");
    private static final Map<String, ValueKind> KINDS = loadKinds();

    /** Environment variables of the CLI, Compose and the tests that are not settings. */
    private static final Pattern OTHER_VARIABLE =
            Pattern.compile("VICINITY_(DATA|NO_BUILD|JAVA_OPTS|CHROMIUM|REFERENCE_DATA|TOKEN|LISTEN|URL)");

    private enum ValueKind {
        TEXT(".*", "text"),
        NUMBER("\\d{1,9}", "a whole number"),
        FLAG("(?i)true|false|on|off|yes|no|1|0", "true or false"),
        PATH("/.*", "a path that begins with /"),
        URL("(https?://[^\\s/]+\\S*)?", "an address that begins with http:// or https://");

        private final Pattern pattern;
        private final String description;

        ValueKind(String pattern, String description) {
            this.pattern = Pattern.compile(pattern, Pattern.DOTALL);
            this.description = description;
        }
    }

    private KnownSettings() {}

    public static Set<String> names() {
        return Set.copyOf(KINDS.keySet());
    }

    /**
     * Returns the documented spelling of a name in Spring's relaxed form, such as {@code vicinity.publicUrl}. An
     * unknown name is returned unchanged.
     */
    static String canonical(String name) {
        return KINDS.keySet().stream()
                .filter(known -> relaxed(known).equals(relaxed(name)))
                .findFirst()
                .orElse(name);
    }

    /** Refuses a value of the wrong type, an unknown {@code vicinity} name, and a likely typo of any known name. */
    static void check(String name, String value) {
        checkName(name);
        ValueKind kind = kindOf(name);
        if (kind != null && !kind.pattern.matcher(value).matches()) {
            throw new LaunchException(name + " takes " + kind.description + ", not '" + value + "'.");
        }
        try {
            SiteSettings.check(canonical(LIST_INDEX.matcher(name).replaceFirst("")), value);
        } catch (RefusedException e) {
            String reason = e.detail().startsWith("vicinity.") ? e.detail() : name + ": " + e.detail();
            throw new LaunchException(reason.matches(".*[.?]") ? reason : reason + ".");
        }
    }

    static void checkName(String name) {
        if (kindOf(name) == null) {
            refuseIfMistyped(name, KINDS.keySet(), KnownSettings::relaxed, "vicinity");
        }
    }

    /** As {@link #check}, for settings that are given as environment variables, as under Compose and Kubernetes. */
    public static void checkVariables(Map<String, String> environment) {
        Map<String, String> names = new TreeMap<>();
        KINDS.keySet().stream()
                .filter(name ->
                        !name.startsWith(UpOptions.JAVA_OPTIONS_PREFIX) && !name.startsWith(UpOptions.INSTANCES_PREFIX))
                .forEach(name -> names.put(toVariableName(name.replace("-", "")), name));
        checkHttpsVariables(environment);
        environment.forEach((given, value) -> {
            String plain = given.replaceFirst("_\\d+_?$", "");
            names.entrySet().stream()
                    .filter(known -> plain.equals(known.getKey()) || plain.equals(toVariableName(known.getValue())))
                    .findFirst()
                    .ifPresentOrElse(known -> check(known.getValue(), value), () -> {
                        if (!OTHER_VARIABLE.matcher(given).matches()) {
                            refuseIfMistyped(given, names.keySet(), name -> name.toUpperCase(Locale.ROOT), "VICINITY_");
                        }
                    });
        });
    }

    /**
     * Compose gives Caddy the values in {@code .env}, and gives the same to {@code migrate} as DEFAULT_NAME. A value from
     * anywhere else would have no effect.
     */
    private static void checkHttpsVariables(Map<String, String> environment) {
        Map<String, String> settings = new TreeMap<>();
        for (String name : HttpsSettings.NAMES) {
            String variable = toVariableName(name.replace("-", ""));
            String inDotEnv = environment.getOrDefault("DEFAULT_" + variable, "");
            for (String spelling : List.of(variable, toVariableName(name))) {
                if (!environment.getOrDefault(spelling, inDotEnv).equals(inDotEnv)) {
                    throw new LaunchException(spelling + " has no effect here. Under Compose, put " + variable
                            + " in .env; elsewhere, see docs/running/https.md.");
                }
            }
            settings.put(name, inDotEnv);
        }
        settings.put(HttpsSettings.PUBLIC_URL, environment.getOrDefault("VICINITY_PUBLICURL", ""));
        String domain = settings.getOrDefault(HttpsSettings.DOMAIN, "");
        if (!domain.isEmpty() && !DomainName.parse(domain).text().equals(domain)) {
            throw new LaunchException(
                    "Write VICINITY_DOMAIN as " + DomainName.parse(domain).text() + ".");
        }
        HttpsSettings.find(settings);
    }

    private static void refuseIfMistyped(
            String name, Collection<String> known, UnaryOperator<String> normalize, String ownPrefix) {
        LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
        String typed = normalize.apply(name);
        Optional<String> suggestion = known.stream()
                .min(Comparator.comparing(each -> edits.apply(typed, normalize.apply(each))))
                .filter(each -> edits.apply(typed, normalize.apply(each)) <= MAX_EDIT_DISTANCE);
        if (suggestion.isPresent() || typed.startsWith(ownPrefix)) {
            throw new LaunchException("There is no setting " + name + ". "
                    + suggestion
                            .map(each -> "Did you mean " + each + "?")
                            .orElse("docs/running/settings.md lists them."));
        }
    }

    private static @Nullable ValueKind kindOf(String name) {
        return KINDS.get(canonical(LIST_INDEX.matcher(name).replaceFirst("")));
    }

    private static String relaxed(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
    }

    private static String toVariableName(String name) {
        return name.replaceAll("[.-]", "_").toUpperCase(Locale.ROOT);
    }

    private static Map<String, ValueKind> loadKinds() {
        Properties file = new Properties();
        try (InputStream in = Objects.requireNonNull(KnownSettings.class.getResourceAsStream("settings.properties"))) {
            file.load(in);
        } catch (IOException e) {
            throw LaunchException.of(e);
        }
        Map<String, ValueKind> kinds = new TreeMap<>();
        file.stringPropertyNames()
                .forEach(name ->
                        kinds.put(name, ValueKind.valueOf(file.getProperty(name).toUpperCase(Locale.ROOT))));
        Arrays.stream(FleetService.values())
                .forEach(service -> kinds.put(UpOptions.INSTANCES_PREFIX + service.processName(), ValueKind.TEXT));
        Stream.concat(
                        Arrays.stream(FleetService.values()).map(FleetService::processName),
                        Stream.concat(
                                Stream.of(FleetServer.ELASTICSEARCH, FleetServer.KAFKA, FleetServer.S3)
                                        .map(FleetServer::processName),
                                Stream.of("cli")))
                .forEach(process -> kinds.put(UpOptions.JAVA_OPTIONS_PREFIX + process, ValueKind.TEXT));
        return kinds;
    }
}
