package org.vicinity.tokens;

import java.util.Collection;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.springframework.security.oauth2.jwt.Jwt;
import org.vicinity.places.Role;

/** Reads roles from a token, passing over names that mean nothing here. */
final class RoleClaims {
    private RoleClaims() {}

    /** The path is a claim's whole name (Auth0's are URLs) or dotted steps into one (Keycloak's realm_access.roles). */
    static Set<Role> of(Jwt jwt, String path) {
        Object claim = jwt.getClaims().get(path);
        if (claim == null) {
            claim = jwt.getClaims();
            for (String step : path.split("\\.", -1)) {
                claim = claim instanceof Map<?, ?> object ? object.get(step) : null;
            }
        }
        Set<Role> roles = EnumSet.of(Role.USER);
        if (claim instanceof Collection<?> names) {
            names.forEach(name -> Role.find(String.valueOf(name)).ifPresent(roles::add));
        }
        return roles;
    }
}
