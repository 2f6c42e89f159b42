package org.vicinity.launcher;

import java.util.List;

/** A group of settings, of which a service gets all or none. */
public enum SettingsGroup {
    STORE,
    REDIS,
    KAFKA,
    INDEX,
    OBJECTS,
    MAIL,
    BACKUPS,
    SITE_FOLDER,
    PUBLIC_URL,
    API,
    PUBLIC_KEY,
    PRIVATE_KEY,
    SECRET,
    ROUTES;

    /** The names of the settings. For a server, the first is its address. */
    public List<String> settings() {
        return switch (this) {
            case STORE ->
                List.of(
                        "vicinity.store.global",
                        "vicinity.store.shards",
                        "vicinity.store.username",
                        "vicinity.store.password");
            case REDIS -> List.of("spring.data.redis.host", "spring.data.redis.port", "spring.data.redis.password");
            case KAFKA ->
                List.of(
                        "spring.kafka.bootstrap-servers",
                        "spring.kafka.security.protocol",
                        "spring.kafka.properties.sasl.mechanism",
                        "spring.kafka.properties.sasl.jaas.config");
            case INDEX -> List.of("vicinity.index.url", "vicinity.index.username", "vicinity.index.password");
            case OBJECTS ->
                List.of("vicinity.objects.endpoint", "vicinity.objects.access-key", "vicinity.objects.secret-key");
            case MAIL -> List.of("vicinity.mail.folder");
            case BACKUPS -> List.of("vicinity.backups.folder");
            case SITE_FOLDER -> List.of("vicinity.site.folder");
            case PUBLIC_URL -> List.of("vicinity.public-url");
            case API -> List.of("vicinity.web.api");
            case PUBLIC_KEY -> List.of("vicinity.auth.public-key");
            case PRIVATE_KEY -> List.of("vicinity.auth.private-key");
            case SECRET -> List.of("vicinity.secret");
            case ROUTES ->
                List.of(
                        "vicinity.gateway.search",
                        "vicinity.gateway.business",
                        "vicinity.gateway.review",
                        "vicinity.gateway.account",
                        "vicinity.gateway.moderation",
                        "vicinity.gateway.operations",
                        "vicinity.gateway.insights",
                        "vicinity.gateway.web");
        };
    }
}
