/** The search route. */
@NullMarked
package org.vicinity.search.api;

import org.jspecify.annotations.NullMarked;
