package org.vicinity.system.site;

import tools.jackson.databind.JsonNode;

/** What docker-compose.yml says. */
public final class Compose {
    public static final JsonNode SERVICES = Yamls.read("docker-compose.yml").get("services");

    private Compose() {}
}
