package org.vicinity.launcher;

import static org.vicinity.launcher.SettingsGroup.BACKUPS;
import static org.vicinity.launcher.SettingsGroup.INDEX;
import static org.vicinity.launcher.SettingsGroup.KAFKA;
import static org.vicinity.launcher.SettingsGroup.MAIL;
import static org.vicinity.launcher.SettingsGroup.OBJECTS;
import static org.vicinity.launcher.SettingsGroup.PRIVATE_KEY;
import static org.vicinity.launcher.SettingsGroup.PUBLIC_KEY;
import static org.vicinity.launcher.SettingsGroup.PUBLIC_URL;
import static org.vicinity.launcher.SettingsGroup.REDIS;
import static org.vicinity.launcher.SettingsGroup.ROUTES;
import static org.vicinity.launcher.SettingsGroup.SECRET;
import static org.vicinity.launcher.SettingsGroup.SITE_FOLDER;
import static org.vicinity.launcher.SettingsGroup.STORE;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The services of a fleet, with the settings and memory that each gets. */
public enum FleetService {
    API_GATEWAY,
    WEB_APP,
    SEARCH_SERVICE,
    BUSINESS_SERVICE,
    REVIEW_SERVICE,
    ACCOUNT_SERVICE,
    MODERATION_SERVICE,
    OPERATIONS_SERVICE,
    INSIGHTS_SERVICE,
    OUTBOX_RELAY,
    RATING_AGGREGATOR,
    INDEXER,
    CACHE_INVALIDATOR;

    /** The groups of settings that the CLI gets. */
    public static final Set<SettingsGroup> CLI_SETTINGS_GROUPS = Set.of(
            STORE, KAFKA, INDEX, REDIS, OBJECTS, BACKUPS, SITE_FOLDER, PUBLIC_KEY, PRIVATE_KEY, SettingsGroup.API);

    /** Also the name of its module and its jar. */
    public String processName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The first instance has the service's own name, and the second ends in {@code -2}. */
    public String instanceName(int number) {
        return number == 1 ? processName() : processName() + "-" + number;
    }

    public Set<SettingsGroup> settingsGroups() {
        return switch (this) {
            case API_GATEWAY -> Set.of(REDIS, PUBLIC_KEY, SECRET, ROUTES);
            case WEB_APP -> Set.of(SettingsGroup.API, PUBLIC_URL, SITE_FOLDER);
            case SEARCH_SERVICE -> Set.of(INDEX, KAFKA, PUBLIC_URL, PUBLIC_KEY, SECRET);
            case BUSINESS_SERVICE -> Set.of(STORE, REDIS, PUBLIC_URL, PUBLIC_KEY, SECRET);
            case REVIEW_SERVICE -> Set.of(STORE, REDIS, KAFKA, OBJECTS, PUBLIC_URL, PUBLIC_KEY, SECRET);
            case ACCOUNT_SERVICE -> Set.of(STORE, KAFKA, OBJECTS, MAIL, PUBLIC_URL, PUBLIC_KEY, PRIVATE_KEY, SECRET);
            case MODERATION_SERVICE -> Set.of(STORE, REDIS, KAFKA, PUBLIC_URL, PUBLIC_KEY, SECRET);
            case OPERATIONS_SERVICE ->
                Set.of(STORE, KAFKA, INDEX, REDIS, OBJECTS, BACKUPS, SITE_FOLDER, ROUTES, PUBLIC_URL, PUBLIC_KEY);
            case INSIGHTS_SERVICE -> Set.of(STORE, KAFKA, OBJECTS, PUBLIC_URL, PUBLIC_KEY, SECRET);
            case OUTBOX_RELAY, RATING_AGGREGATOR -> Set.of(STORE, KAFKA);
            case INDEXER -> Set.of(STORE, KAFKA, INDEX);
            case CACHE_INVALIDATOR -> Set.of(REDIS, KAFKA);
        };
    }

    /**
     * A limit, not a reservation. Search caches its cells, and three services load time zone borders or decode photos.
     */
    int maxHeapMegabytes() {
        return switch (this) {
            case SEARCH_SERVICE -> 1664;
            case BUSINESS_SERVICE, MODERATION_SERVICE, REVIEW_SERVICE -> 768;
            case INDEXER, INSIGHTS_SERVICE -> 512;
            default -> 384;
        };
    }

    List<String> heapOptions() {
        return switch (this) {
            // The serial collector would pause search for seconds to scan its cell cache. Unused heap pages cost
            // nothing.
            case SEARCH_SERVICE ->
                List.of("-Xms" + maxHeapMegabytes() + "m", "-Xmn128m", "-XX:-UseSerialGC", "-XX:+UseG1GC");
            // A batch of documents must fit in the young generation.
            case INDEXER -> List.of("-Xms320m", "-Xmn192m");
            case BUSINESS_SERVICE -> List.of("-Xms512m", "-Xmn192m");
            case API_GATEWAY -> List.of("-Xms256m", "-Xmn128m");
            default -> List.of();
        };
    }

    /** Whether its peak speed is worth the optimising compiler's cost at start. */
    boolean isOnHotPath() {
        return switch (this) {
            case API_GATEWAY, SEARCH_SERVICE, BUSINESS_SERVICE, REVIEW_SERVICE, INSIGHTS_SERVICE, INDEXER -> true;
            default -> false;
        };
    }
}
