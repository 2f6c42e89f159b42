package org.vicinity.tokens;

import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtDecoderInitializationException;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.SupplierJwtDecoder;
import org.vicinity.places.Caller;
import org.vicinity.places.Outage;
import org.vicinity.places.UserId;

/** An OpenID Connect issuer that the operator trusts. It is first contacted when one of its tokens arrives. */
final class OutsideIssuer {
    private static final Duration TIMEOUT = Duration.ofSeconds(3);
    private static final int MAX_NAME_CODE_POINTS = 80;

    private final String issuer;
    private final String rolesClaim;
    private final JwtDecoder decoder;

    OutsideIssuer(String issuer, AuthSettings settings) {
        this.issuer = issuer;
        this.rolesClaim = settings.rolesClaim();
        this.decoder = new SupplierJwtDecoder(() -> discover(issuer, settings.audience()));
    }

    boolean is(@Nullable String claimedIssuer) {
        return issuer.equals(claimedIssuer);
    }

    Caller verify(String token) {
        Jwt jwt;
        try {
            jwt = decoder.decode(token);
        } catch (BadJwtException e) {
            throw e;
        } catch (JwtException | JwtDecoderInitializationException e) {
            throw new Outage("The sign-in provider's keys could not be fetched", e);
        }
        String subject = jwt.getSubject();
        if (subject == null) {
            throw new BadJwtException("The token has no subject");
        }
        return new Caller(
                UserId.knownElsewhere(issuer, subject), publicName(jwt), RoleClaims.of(jwt, rolesClaim), null);
    }

    /** The name goes on public reviews, and many issuers fill these claims with the e-mail address. */
    private static String publicName(Jwt jwt) {
        return Stream.of("name", "nickname", "preferred_username")
                .map(jwt::getClaimAsString)
                .filter(name -> name != null && !name.isBlank() && !name.contains("@"))
                .findFirst()
                .orElse("A reviewer")
                .codePoints()
                .filter(c -> !Character.isISOControl(c))
                .limit(MAX_NAME_CODE_POINTS)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    @SuppressWarnings("removal") // The decoder takes its time limits through no other client.
    private static JwtDecoder discover(String issuer, String audience) {
        SimpleClientHttpRequestFactory requests = new SimpleClientHttpRequestFactory();
        requests.setConnectTimeout(TIMEOUT);
        requests.setReadTimeout(TIMEOUT);
        NimbusJwtDecoder decoder = NimbusJwtDecoder.withIssuerLocation(issuer)
                .restOperations(new org.springframework.web.client.RestTemplate(requests))
                .build();
        // Not the default validators: they refuse the type at+jwt, which RFC 9068 gives to access tokens.
        JwtTimestampValidator unexpired = new JwtTimestampValidator();
        unexpired.setAllowEmptyExpiryClaim(false);
        decoder.setJwtValidator(new DelegatingOAuth2TokenValidator<>(
                unexpired, new JwtIssuerValidator(issuer), new JwtAudienceValidator(audience)));
        return decoder;
    }
}
