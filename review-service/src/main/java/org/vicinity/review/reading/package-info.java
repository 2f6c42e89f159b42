/** Reviews as clients read them. */
@NullMarked
package org.vicinity.review.reading;

import org.jspecify.annotations.NullMarked;
