/** A business as the public reads it. */
@NullMarked
package org.vicinity.business.page;

import org.jspecify.annotations.NullMarked;
