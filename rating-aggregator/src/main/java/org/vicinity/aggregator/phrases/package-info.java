/** Selects the phrases by which search finds a place from its reviews. */
@NullMarked
package org.vicinity.aggregator.phrases;

import org.jspecify.annotations.NullMarked;
