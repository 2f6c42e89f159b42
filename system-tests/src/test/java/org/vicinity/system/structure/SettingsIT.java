package org.vicinity.system.structure;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import java.io.IOException;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.beans.factory.config.YamlPropertiesFactoryBean;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.core.io.FileSystemResource;
import org.vicinity.launcher.KnownSettings;
import org.vicinity.system.site.CommandResult;

/** The programs, the launcher's list of settings and the settings reference agree. */
class SettingsIT {
    private static final String PAGE = "docs/running/settings.md";
    private static final Pattern CODE_SPAN = Pattern.compile("`([^`]+)`");

    /** The second group is the default, if one is given. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{(vicinity\\.[\\w.-]+)(?::([^#$}][^}]*))?");

    /** The web app's application.yml fills these in from other settings. */
    private static final Pattern DERIVED = Pattern.compile("vicinity\\.web\\.(?!api|tiles).*");

    /** The page gives these defaults in words. */
    private static final Set<String> DESCRIBED_DEFAULTS = Set.of(
            "vicinity.limits.trusted-proxies",
            "vicinity.mail.folder",
            "vicinity.web.tiles",
            "vicinity.web.tiles-credit",
            "vicinity.web.tiles-credit-url");

    @Test
    void theLauncherKnowsEverySettingThatAProgramReadsAndNoOther() {
        assertThat(KnownSettings.names())
                .filteredOn(name -> name.matches("vicinity\\.(?!java\\.|copies\\.|domain$|https?\\.).*"))
                .containsExactlyInAnyOrderElementsOf(defaultsInClasses().keySet());
    }

    @Test
    void theReferenceHasARowForEverySettingAndNoOther() {
        assertThat(rows().keySet()).as(PAGE).containsExactlyInAnyOrderElementsOf(knownNames());
    }

    @Test
    void theReferenceGivesEveryDefaultThatTheProgramsHave() {
        Map<String, Set<String>> defaults = defaultsInClasses();
        addDefaultsInYaml(defaults);
        defaults.keySet().removeAll(DESCRIBED_DEFAULTS);
        Map<String, List<String>> rows = rows();

        defaults.forEach((name, values) -> {
            List<String> cells = rows.get(name);
            assertThat(cells).as("The row of %s in %s", name, PAGE).isNotNull();
            String stated = cells.get(1);
            // A program may have a default of its own, as in "30s; 5s in search".
            Set<String> literals = Stream.concat(
                            CODE_SPAN.matcher(stated).results().map(span -> span.group(1)),
                            Stream.of(stated.split("[;, ]+")).filter(word -> word.matches("\\d[\\w.]*")))
                    .collect(Collectors.toSet());
            boolean hasDefaultColumn = cells.size() == 3;
            if (hasDefaultColumn && !values.isEmpty()) {
                assertThat(literals).as("The default of %s in %s", name, PAGE).isEqualTo(values);
            } else {
                assertThat(values).as("The default of %s in %s", name, PAGE).isSubsetOf(literals);
            }
        });
    }

    /** The settings that are given once for each process stand on the page with NAME for the process. */
    private static Set<String> knownNames() {
        return KnownSettings.names().stream()
                .map(name -> name.replaceAll("^(vicinity\\.(java|copies)\\.).*", "$1NAME"))
                .collect(Collectors.toSet());
    }

    /** The cells of each setting's row. One row may stand for several settings. */
    private static Map<String, List<String>> rows() {
        Map<String, List<String>> rows = new TreeMap<>();
        ProjectFiles.read(PAGE).lines().filter(line -> line.startsWith("| `")).forEach(line -> {
            List<String> cells = List.of(line.substring(1).strip().split("\\s*\\|\\s*"));
            CODE_SPAN.matcher(cells.get(0)).results().forEach(name -> rows.put(name.group(1), cells));
        });
        return rows;
    }

    /** Every setting that a class binds, with the defaults that its annotations give. */
    private static Map<String, Set<String>> defaultsInClasses() {
        Map<String, Set<String>> defaults = new TreeMap<>();
        for (JavaClass type : BuiltClasses.CLASSES) {
            type.tryGetAnnotationOfType(ConfigurationProperties.class)
                    .ifPresent(bound -> componentsOf(type)
                            .forEach(component -> add(
                                    defaults,
                                    bound.value() + "." + DataObjectPropertyName.toDashedForm(component.getName()),
                                    defaultOf(component))));
            type.getCodeUnits().stream()
                    .flatMap(code -> code.getParameters().stream())
                    .flatMap(parameter -> parameter.tryGetAnnotationOfType(Value.class).stream())
                    .flatMap(value -> PLACEHOLDER.matcher(value.value()).results())
                    .forEach(match -> add(defaults, match.group(1), match.group(2)));
        }
        defaults.keySet().removeIf(DERIVED.asMatchPredicate());
        return defaults;
    }

    /** The record is loaded from its jar, since ArchUnit does not know the names of parameters. */
    private static List<Parameter> componentsOf(JavaClass settings) {
        try (URLClassLoader jar = new URLClassLoader(
                new URL[] {BuiltClasses.jarOf(settings).toUri().toURL()})) {
            Class<?> type = jar.loadClass(settings.getName());
            return List.of(type.getDeclaredConstructor(Stream.of(type.getRecordComponents())
                            .map(RecordComponent::getType)
                            .toArray(Class<?>[]::new))
                    .getParameters());
        } catch (IOException | ReflectiveOperationException e) {
            throw new AssertionError(settings.getName() + " cannot be loaded", e);
        }
    }

    private static String defaultOf(Parameter component) {
        DefaultValue given = component.getAnnotation(DefaultValue.class);
        if (given == null) {
            return component.getType() == boolean.class ? "false" : "";
        }
        return String.join(",", given.value());
    }

    private static void addDefaultsInYaml(Map<String, Set<String>> defaults) {
        for (String file : ProjectFiles.matching(".*/src/main/resources/[^/]+\\.yml")) {
            YamlPropertiesFactoryBean yaml = new YamlPropertiesFactoryBean();
            yaml.setResources(new FileSystemResource(CommandResult.ROOT.resolve(file)));
            yaml.getObject().forEach((name, value) -> {
                if (defaults.containsKey(name.toString())) {
                    add(defaults, name.toString(), value.toString());
                }
            });
        }
    }

    private static void add(Map<String, Set<String>> defaults, String name, String value) {
        Set<String> values = defaults.computeIfAbsent(name, any -> new TreeSet<>());
        if (value != null && !value.isEmpty()) {
            values.add(value);
        }
    }
}
