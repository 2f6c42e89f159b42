package org.vicinity.places;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of business.
 *
 * @param aliases other words that people use for it
 */
public record Category(String id, String label, @Nullable String parent, List<String> aliases) {}
