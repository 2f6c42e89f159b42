package org.vicinity.system.trust;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.vicinity.identity.Role;
import org.vicinity.system.site.ApiResponse;
import org.vicinity.system.site.OpenApiValidator;
import org.vicinity.system.site.PhotoUploads;
import org.vicinity.system.site.TestApiClient;
import org.vicinity.system.site.TestFleet;
import org.vicinity.system.site.TestLocations;
import org.vicinity.system.site.TestUser;

/**
 * Tests every route against every kind of caller. Each caller gets its own fixture, in which everything belongs to
 * other users.
 */
class AccessIT {
    private static final List<String> CALLERS =
            List.of("visitor", "user", "integrator", "owner", "moderator", "admin", "suspended", "erased");

    /** The rows run in this order. The owner owns {b}; {r}, {p}, {u} and {d} are another user's; {hidden} is a hidden review. */
    private static final String TABLE = """
            GET    /v1/search?lat=0&lng=0                200 200 200 200 200 200 200 200
            GET    /v1/search/clusters?bbox=0,0,1,1&zoom=9 200 200 200 200 200 200 200 200
            GET    /v1/autocomplete?q=a                  200 200 200 200 200 200 200 200
            GET    /v1/search/top?lat=0&lng=0            200 200 200 200 200 200 200 200
            GET    /v1/localities                        200 200 200 200 200 200 200 200
            GET    /v1/locations                         200 200 200 200 200 200 200 200
            GET    /v1/ping                              200 200 200 200 200 200 200 200
            GET    /v1/attributes                        200 200 200 200 200 200 200 200
            GET    /v1/categories                        200 200 200 200 200 200 200 200
            GET    /v1/businesses?source_id=x            200 200 200 200 200 200 200 200
            GET    /v1/businesses/{b}                    200 200 200 200 200 200 200 200
            GET    /v1/businesses/{b}/reviews            200 200 200 200 200 200 200 200
            GET    /v1/businesses/{b}/photos             200 200 200 200 200 200 200 200
            GET    /v1/businesses/{b}/highlights         200 200 200 200 200 200 200 200
            GET    /v1/users/{u}/reviews                 200 200 200 200 200 200 200 200
            GET    /v1/reviews/{r}                       200 200 200 200 200 200 200 200
            GET    /v1/reviews/{hidden}                  404 404 404 404 404 404 404 404
            GET    /v1/photos/{p}                        200 200 200 200 200 200 200 200
            GET    /v1/photos/{loose}                    404 404 404 404 200 200 404 401
            GET    /v1/photos/{loose}/download           403 403 403 403 403 403 403 403
            GET    /v1/photos/{loose}/thumb.jpg          404 404 404 404 200 200 404 401
            POST   /v1/accounts                          400 400 400 400 400 400 400 400 {}
            POST   /v1/accounts/verification             400 400 400 400 400 400 400 400 {"token":"x"}
            POST   /v1/sessions                          401 401 401 401 401 401 401 401 {"email":"{b}@example.org","password":"x"}
            POST   /v1/sessions/refresh                  401 401 401 401 401 401 401 401 {"refresh_token":"x"}
            POST   /v1/password-resets                   202 202 202 202 202 202 202 202 {"email":"nobody@example.org"}
            POST   /v1/password-resets/confirm           400 400 400 400 400 400 400 400 {"token":"x","password":"long enough"}
            POST   /v1/businesses                        401 201 201 201 201 201 403 401 {"name":"N","lat":-60,"lng":0,"categories":["tea"]}
            PATCH  /v1/businesses/{b}                    401 202 202 202 200 200 403 401 {"price":2}
            GET    /v1/businesses/{b}/edits/me           401 200 200 200 200 200 200 401
            POST   /v1/businesses/{b}/actions            202 202 202 202 202 202 202 202 {"kind":"view","visit_id":"v"}
            GET    /v1/businesses/{b}/insights           401 403 403 200 403 200 403 401
            POST   /v1/businesses/{b}/claims             401 202 202 409 202 202 403 401 {"evidence":"Mine"}
            PUT    /v1/businesses/{b}/reviews/me         401 400 400 403 400 400 403 401 {"stars":3,"text":"","photo_ids":["{loose}"]}
            GET    /v1/businesses/{b}/reviews/me         401 404 404 404 404 404 404 404
            PUT    /v1/businesses/{b}/reviews/me         401 200 200 403 200 200 403 401 {"stars":3,"text":""}
            DELETE /v1/businesses/{b}/reviews/me         401 204 204 404 204 204 404 401
            POST   /v1/photos/upload-url                 401 200 200 200 200 200 403 401 {"business_id":"{b}","content_type":"image/png"}
            PUT    /v1/photos/{loose}/upload             403 403 403 403 403 403 403 403 {}
            POST   /v1/photos/{p}/report                 401 204 204 204 204 204 403 401 {"reason":"R"}
            POST   /v1/reviews/{r}/useful                401 200 200 200 200 200 403 401
            DELETE /v1/reviews/{r}/useful                401 200 200 200 200 200 200 401
            POST   /v1/reviews/{hidden}/useful           401 404 404 404 404 404 403 401
            POST   /v1/reviews/{r}/report                401 204 204 204 204 204 403 401 {"reason":"R"}
            POST   /v1/reviews/{r}/reply/report          401 204 204 204 204 204 403 401 {"reason":"R"}
            PUT    /v1/reviews/{r}/reply                 401 403 403 200 403 200 403 401 {"text":"Thanks"}
            PUT    /v1/reviews/{elsewhere}/reply         401 403 403 403 403 200 403 401 {"text":"Thanks"}
            DELETE /v1/reviews/{r}/reply                 401 403 403 204 403 204 403 401
            GET    /v1/decisions/{d}                     401 404 404 404 200 200 404 401
            POST   /v1/decisions/{d}/appeal              401 404 404 404 404 404 404 401
            GET    /v1/admin/queue                       401 403 403 403 200 200 403 401
            GET    /v1/admin/audit                       401 403 403 403 200 200 403 401
            GET    /v1/admin/health                      401 403 403 403 403 200 403 401
            GET    /v1/admin/jobs                        401 403 403 403 403 200 403 401
            POST   /v1/admin/jobs/{b}/runs               401 403 403 403 403 404 403 401
            GET    /v1/admin/reviews/{r}/history         401 403 403 403 200 200 403 401
            POST   /v1/admin/queue/{item}/decision       401 403 403 403 200 200 403 401 {"action":"approve"}
            POST   /v1/admin/reviews/{r}/hide            401 403 403 403 200 200 403 401 {"reason":"R"}
            POST   /v1/admin/reviews/{r}/restore         401 403 403 403 200 200 403 401
            POST   /v1/admin/decisions/{d}/undo          401 403 403 403 200 200 403 401
            POST   /v1/admin/users/{u}/suspension        401 403 403 403 200 200 403 401 {"reason":"R"}
            GET    /v1/admin/users/{u}/suspension        401 403 403 403 200 200 403 401
            DELETE /v1/admin/users/{u}/suspension        401 403 403 403 200 200 403 401
            PUT    /v1/admin/users/{u}/roles             401 403 403 403 403 200 403 401 {"roles":[]}
            GET    /v1/businesses/ids?limit=1            200 200 200 200 200 200 200 200
            GET    /v1/businesses/duplicates?name=N&lat=0&lng=0 401 200 200 200 200 200 403 401
            GET    /v1/admin/businesses/{b}/duplicates   401 403 403 403 200 200 403 401
            GET    /v1/admin/merges/preview?loser_id={b} 401 403 403 403 400 400 403 401
            POST   /v1/admin/merges                      401 403 403 403 400 400 403 401 {"loser_id":"{b}"}
            GET    /v1/admin/merges                      401 403 403 403 200 200 403 401
            GET    /v1/admin/merges/{b}                  401 403 403 403 404 404 403 401
            DELETE /v1/admin/merges/{b}                  401 403 403 403 404 404 403 401
            GET    /v1/me                                401 200 200 200 200 200 200 401
            PATCH  /v1/me                                401 200 200 200 200 200 403 401 {"name":"Renamed"}
            POST   /v1/me/verification                   401 202 202 202 202 202 202 401
            GET    /v1/me/reviews                        401 200 200 200 200 200 200 200
            GET    /v1/me/businesses                     401 200 200 200 200 200 200 401
            GET    /v1/me/notifications                  401 200 200 200 200 200 200 401
            POST   /v1/me/notifications/read             401 204 204 204 204 204 204 401
            PUT    /v1/me/blocks/{u}                     401 204 204 204 204 204 204 401
            GET    /v1/me/blocks                         401 200 200 200 200 200 200 401
            DELETE /v1/me/blocks/{u}                     401 204 204 204 204 204 204 401
            GET    /v1/businesses/{b}/also-viewed        200 200 200 200 200 200 200 200
            POST   /v1/businesses/{b}/check-ins          401 422 422 422 422 422 403 401 {"lat":80,"lng":0,"accuracy_m":5}
            GET    /v1/me/check-ins                      401 200 200 200 200 200 200 401
            GET    /v1/me/recommendations                401 200 200 200 200 200 200 401
            GET    /v1/feed/subscribers                  401 200 200 200 200 200 200 401
            DELETE /v1/feed/subscribers/{b}              401 204 204 204 204 204 204 401
            GET    /v1/me/export                         401 200 200 200 200 200 200 401
            POST   /v1/me/erasure                        401 403 403 403 403 403 403 202 {"password":"a guess"}
            DELETE /v1/me                                401 202 202 202 202 202 202 202
            DELETE /v1/sessions/current                  401 204 204 204 204 204 204 204
            """;

    private static final List<String[]> ROWS =
            TABLE.lines().map(line -> line.split(" +", 3 + CALLERS.size())).toList();

    private final TestFleet fleet = TestFleet.get();

    @Test
    void theTableHasEveryRoute() {
        Set<String> tried = ROWS.stream()
                .map(row -> row[0] + " " + row[1].split("\\?")[0].replaceAll("\\{\\w+}|thumb", "{}"))
                .collect(Collectors.toSet());

        OpenApiValidator.DOCUMENT
                .get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> {
                    if (operation.has("operationId")) {
                        assertThat(tried)
                                .contains(method.toUpperCase(Locale.ROOT) + " " + path.replaceAll("\\{\\w+}", "{}"));
                    }
                }));
    }

    @ParameterizedTest
    @FieldSource("CALLERS")
    void eachRouteAnswersAsTheTableSays(String kind) {
        TestUser owner = fleet.signUp("Owner");
        Map<String, String> ids = createFixture(owner);
        TestApiClient caller = kind.equals("owner") ? owner.api() : caller(kind);
        UnaryOperator<String> filled =
                text -> Pattern.compile("\\{(\\w+)}").matcher(text).replaceAll(name -> ids.get(name.group(1)));

        for (String[] row : ROWS) {
            ApiResponse response = caller.send(
                    row[0],
                    filled.apply(row[1]),
                    row.length > 2 + CALLERS.size() ? filled.apply(row[row.length - 1]) : null);

            assertThat(response.status())
                    .as("%s %s as %s: %s", row[0], row[1], kind, response.body())
                    .hasToString(row[2 + CALLERS.indexOf(kind)]);
        }
    }

    private Map<String, String> createFixture(TestUser owner) {
        TestUser other = fleet.signUp("Other");
        String business = fleet.add("Contested", TestLocations.fresh());
        String photo = PhotoUploads.uploadAny(other.api(), business);
        String review = other.api()
                .put(
                        "/v1/businesses/" + business + "/reviews/me",
                        Map.of("stars", 4, "text", "", "photo_ids", List.of(photo)))
                .ok()
                .get("review_id")
                .asString();
        String hidden = other.writeReview(fleet.add("Hidden at", TestLocations.fresh()), 1, "");
        fleet.moderator().makeOwner(owner, business);
        owner.api()
                .put("/v1/reviews/" + review + "/reply", Map.of("text", "Cheers"))
                .ok();
        String edit = other.api()
                .patch("/v1/businesses/" + business, Map.of("phone", "1"))
                .expect(202)
                .get("edit_id")
                .asString();
        return Map.of(
                "b", business,
                "u", other.id(),
                "r", review,
                "p", photo,
                "loose", PhotoUploads.uploadAny(other.api(), business),
                "hidden", hidden,
                "elsewhere", other.writeReview(fleet.add("Not the owner's", TestLocations.fresh()), 3, ""),
                "d", fleet.moderator().hide(hidden),
                "item", fleet.moderator().awaitItem("edit", edit).get("id").asString());
    }

    private TestApiClient caller(String kind) {
        if (kind.equals("visitor")) {
            return fleet.visitor();
        }
        TestUser user = fleet.signUp("Caller");
        String account = "/v1/admin/users/" + user.id();
        // The last two were admins, and their tokens still say so.
        fleet.as(Role.ADMIN)
                .put(
                        account + "/roles",
                        Map.of(
                                "roles",
                                List.of(Role.find(kind).orElse(Role.ADMIN).id())))
                .ok();
        TestApiClient api = user.signInAgain().api();
        if (kind.equals("suspended")) {
            fleet.as(Role.ADMIN)
                    .post(account + "/suspension", Map.of("reason", "R"))
                    .ok();
        } else if (kind.equals("erased")) {
            api.delete("/v1/me").expect(202);
        }
        return api;
    }
}
