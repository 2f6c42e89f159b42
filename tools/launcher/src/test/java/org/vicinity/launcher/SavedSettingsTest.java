package org.vicinity.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedSettingsTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource({
        "vicinity.limits.enable, false, Did you mean vicinity.limits.enabled?",
        "vicinty.public-url, https://a.example, Did you mean vicinity.public-url?",
        "VICINITY_PUBLICURL, https://a.example, There is no setting VICINITY_PUBLICURL",
        "spring.mail.hots, smtp.example.org, Did you mean spring.mail.host?",
        "vicinity.java.indexr, -Xmx1g, Did you mean vicinity.java.indexer?",
        "vicinity.colour, red, docs/running/settings.md",
        "vicinity.public-url, guide.example.org, begins with http",
        "vicinity.site.color, crimson, vicinity.site.color: A colour is written in hexadecimal",
        "vicinity.site.homeCategories[0], ramne, Did you mean 'ramen'?",
        "vicinity.site.name, ' ', vicinity.site.name is required and must not be blank.",
        "vicinity.limits.reads, many, a whole number",
        "vicinity.backups.daily, nope, true or false",
        "vicinity.backups.folder, ~/backups, begins with /"
    })
    void aNameOrValueThatCannotWorkIsRefused(String name, String value, String message) {
        assertThatThrownBy(() -> saved().withChanges(Map.of(name, value), List.of()))
                .hasMessageContaining(message);
    }

    @Test
    void springsOwnSettingsAndSpellingsAreTaken() throws IOException {
        assertThat(saved().withChanges(
                                Map.of(
                                        "logging.level.root",
                                        "warn",
                                        "vicinity.limits.trusted-proxies[0]",
                                        "::1",
                                        "spring.kafka.bootstrapServers",
                                        "b:9092"),
                                List.of()))
                .containsOnlyKeys(
                        "logging.level.root", "vicinity.limits.trusted-proxies[0]", "spring.kafka.bootstrap-servers");
    }

    @Test
    void aMistypedUnsetIsRefusedSinceTheSettingWouldStay() throws IOException {
        saved().save(Map.of("vicinity.limits.enabled", "false"));

        assertThatThrownBy(() -> saved().withChanges(Map.of(), List.of("vicinity.limit.enabled")))
                .hasMessageContaining("Did you mean");
    }

    @Test
    void aSavedNameThatDoesNotExistCanBeUnset() throws IOException {
        saved().save(Map.of("vicinity.auth.issuer", "https://login.example.org", "vicinity.typo", "1"));

        assertThatThrownBy(() -> saved().withChanges(Map.of(), List.of()))
                .hasMessageContaining("--unset vicinity.typo");
        assertThat(saved().withChanges(Map.of(), List.of("vicinity.typo")))
                .isEqualTo(Map.of("vicinity.auth.issuer", "https://login.example.org"));
    }

    @Test
    void noSecretIsShownWhereverItStands() {
        assertThat(SavedSettings.maskedLines(Map.of(
                        "vicinity.objects.secret-key", "hunter2",
                        "spring.kafka.properties.sasl.jaas.config", "Plain required password=\"hunter2\";",
                        "vicinity.store.global", "jdbc:postgresql://db/v?user=u&password=hunter2&ssl=true",
                        "spring.data.redis.url", "redis://:hunter2@cache:6379",
                        "vicinity.java.cli", "-Xmx1g -Djavax.net.ssl.trustStorePassword=hunter2")))
                .noneMatch(line -> line.contains("hunter2"))
                .contains("vicinity.store.global=jdbc:postgresql://db/v?user=u&password=********&ssl=true");
    }

    @Test
    void environmentVariablesAreCheckedInBothOfSpringsSpellings() {
        KnownSettings.checkVariables(Map.of(
                "PATH",
                "/bin",
                "VICINITY_DATA",
                "/d",
                "VICINITY_TOKEN",
                "t",
                "VICINITY_PUBLICURL",
                "https://a.example",
                "VICINITY_LIMITS_SIGN_INS",
                "5",
                "VICINITY_STORE_SHARDS_0",
                "x"));

        assertThatThrownBy(() -> KnownSettings.checkVariables(Map.of("VICINITY_AUTH_ISUER", "x")))
                .hasMessageContaining("Did you mean VICINITY_AUTH_ISSUER?");
        assertThatThrownBy(() -> KnownSettings.checkVariables(Map.of("VICINITY_LIMITS_READS", "x")))
                .hasMessageContaining("a whole number");
    }

    private SavedSettings saved() {
        return new SavedSettings(new DataDirectory(temp));
    }
}
