/** Keeps each business's rating equal to a recount of its reviews. */
@NullMarked
package org.vicinity.aggregator;

import org.jspecify.annotations.NullMarked;
