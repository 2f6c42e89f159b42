/** Adding and editing listings. */
@NullMarked
package org.vicinity.business.listing;

import org.jspecify.annotations.NullMarked;
