/** Writing, editing and deleting one's review, and what follows from it. */
@NullMarked
package org.vicinity.review.writing;

import org.jspecify.annotations.NullMarked;
