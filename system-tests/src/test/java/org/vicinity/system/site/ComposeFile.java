package org.vicinity.system.site;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The parsed docker-compose.yml. */
public final class ComposeFile {
    public static final JsonNode SERVICES = YamlFiles.read("docker-compose.yml").get("services");

    /** An escaped dollar sign, or a substitution with no other inside it. */
    private static final Pattern INNERMOST = Pattern.compile("\\$\\$|\\$\\{(\\w+)(?::([-+])([^${}]*))?}");

    private ComposeFile() {}

    /** Substitutes as Compose does, for the forms that the file uses. The values must hold no dollar sign. */
    public static String interpolate(String text, Map<String, String> dotEnv) {
        String next = INNERMOST.matcher(text).replaceAll(found -> {
            if (found.group(1) == null) {
                return Matcher.quoteReplacement("$$");
            }
            String value = dotEnv.getOrDefault(found.group(1), "");
            boolean replaced =
                    found.group(2) != null && value.isEmpty() == found.group(2).equals("-");
            return Matcher.quoteReplacement(replaced ? found.group(3) : value);
        });
        return next.equals(text) ? text.replace("$$", "$") : interpolate(next, dotEnv);
    }

    public static int replicasOf(String name, Map<String, String> dotEnv) {
        return Integer.parseInt(
                interpolate(SERVICES.get(name).at("/deploy/replicas").asString("1"), dotEnv));
    }

    /** The program in a container's image, whether this container or another builds the image. Null for a server. */
    public static String programOf(JsonNode container) {
        JsonNode builder = container.has("build")
                ? container
                : SERVICES.valueStream()
                        .filter(other ->
                                other.has("build") && other.path("image").equals(container.get("image")))
                        .findFirst()
                        .orElse(container);
        return builder.at("/build/args/PROGRAM").asString(null);
    }
}
