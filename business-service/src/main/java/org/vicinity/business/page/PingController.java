package org.vicinity.business.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** A route that does no work, and so shows what the gateway and a service's HTTP stack cost by themselves. */
@RestController
final class PingController {
    private static final byte[] EMPTY = "{}".getBytes(UTF_8);

    @GetMapping("/v1/ping")
    byte[] ping() {
        return EMPTY;
    }
}
