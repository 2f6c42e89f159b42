package org.vicinity.system.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.system.site.Answer;
import org.vicinity.system.site.Api;
import org.vicinity.system.site.Command;
import org.vicinity.system.site.Site;

/** One start of a fleet serves both checks, since a start is the costly part. */
class PackageIT {
    @Test
    void theUnpackedPackageRunsByItselfAndTakesAnOutsideIssuerByOneSetting(@TempDir Path folder) throws IOException {
        Command.run("package").succeeded();
        Path home = Files.createDirectory(folder.resolve("un packed"));
        try (Stream<Path> archives = Files.list(Command.ROOT.resolve("dist"))) {
            Path newest = archives.max(
                            Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .orElseThrow();
            Command.of(
                            Map.of(),
                            List.of("tar", "-xzf", newest.toString(), "--strip-components=1", "-C", home.toString()))
                    .succeeded();
        }
        Map<String, String> environment =
                Map.of("VICINITY_DATA", folder.resolve("data").toString(), "VICINITY_NO_BUILD", "");
        int port = Site.freePort();
        Api visitor = new Api(URI.create("http://127.0.0.1:" + port));

        try (OutsideProvider provider = new OutsideProvider()) {
            Command.runAt(
                            home,
                            environment,
                            "up",
                            "--detach",
                            "--empty",
                            "--port",
                            port,
                            "--set",
                            "vicinity.auth.issuer=" + provider.issuer())
                    .succeeded();
            assertThat(visitor.search("lat=37.77&lng=-122.42")).isEmpty();
            Api user = visitor.bearing(provider.token("user"));
            Map<String, Object> listing =
                    Map.of("name", "Packed", "lat", 37.77, "lng", -122.42, "categories", List.of("tea"));

            user.post("/v1/businesses", listing).refused(403);
            String id = visitor.bearing(provider.token("moderator"))
                    .post("/v1/businesses", listing)
                    .expect(201)
                    .get("id")
                    .asString();
            user.review(id, 4, "Signed in elsewhere").ok();

            assertThat(visitor.bearing(provider.token("user"))
                            .get("/v1/me/reviews")
                            .ok()
                            .at("/reviews/0/user/name")
                            .asString())
                    .isEqualTo("Outside user");
            assertThat(user.get("/v1/me").ok().get("name").asString()).isEqualTo("Outside user");
            Site.soon()
                    .untilAsserted(() -> assertThat(Answer.each(visitor.search("lat=37.77&lng=-122.42"), "rating"))
                            .containsExactly("4.0"));
            visitor.bearing(provider.token("stranger")).get("/v1/me").refused(401, "aud");
            visitor.post("/v1/accounts", Map.of("email", "a@example.org", "password", "long enough", "name", "A"))
                    .refused(403, provider.issuer());
        } finally {
            Command.runAt(home, environment, "down").succeeded();
        }
    }
}
