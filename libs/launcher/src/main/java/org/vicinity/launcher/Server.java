package org.vicinity.launcher;

import java.util.Locale;

/** The servers of a fleet. */
public enum Server {
    POSTGRES_GLOBAL(Need.STORE),
    POSTGRES_SHARD_0(Need.STORE),
    POSTGRES_SHARD_1(Need.STORE),
    REDIS(Need.REDIS),
    ELASTICSEARCH(Need.INDEX),
    KAFKA(Need.KAFKA),
    S3(Need.OBJECTS);

    private final Need meets;

    Server(Need meets) {
        this.meets = meets;
    }

    public String processName() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Need meets() {
        return meets;
    }
}
