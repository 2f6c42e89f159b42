/** Adding a place, and editing one. */
@NullMarked
package org.vicinity.web.listing;

import org.jspecify.annotations.NullMarked;
