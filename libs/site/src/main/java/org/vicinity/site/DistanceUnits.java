package org.vicinity.site;

/** The units in which pages show distances. The API always uses metres. */
public enum DistanceUnits {
    METRIC,
    IMPERIAL
}
