package org.vicinity.system.structure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.launcher.FleetService;
import org.vicinity.launcher.SettingsGroup;

/** The settings that the launcher gives each program, as environment variable names. */
final class RequiredSettings {
    static final Set<SettingsGroup> OF_MIGRATE =
            Set.of(SettingsGroup.STORE, SettingsGroup.OBJECTS, SettingsGroup.BACKUPS, SettingsGroup.SITE_FOLDER);

    private RequiredSettings() {}

    static Map<String, Set<SettingsGroup>> byProgram() {
        Map<String, Set<SettingsGroup>> programs = new HashMap<>(Map.of("cli", FleetService.CLI_SETTINGS_GROUPS));
        Arrays.stream(FleetService.values())
                .forEach(service -> programs.put(service.processName(), service.settingsGroups()));
        return programs;
    }

    static Set<String> variablesOf(Collection<SettingsGroup> groups) {
        return groups.stream()
                .flatMap(need -> need.settings().stream())
                .map(RequiredSettings::variable)
                .collect(Collectors.toSet());
    }

    /** The settings in one of the folders that {@code vicinity secrets} writes. */
    static Set<String> variablesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.contains("."))
                    .map(RequiredSettings::variable)
                    .collect(Collectors.toSet());
        }
    }

    private static String variable(String setting) {
        return setting.replace("-", "").replace('.', '_').toUpperCase(Locale.ROOT);
    }
}
