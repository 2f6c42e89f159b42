package org.vicinity.pictures;

import java.util.Map;

/** A photo in every size: upright, in sRGB and without metadata. Width and height are those of the large one. */
public record Renditions(int width, int height, Map<Size, byte[]> jpegs) {}
