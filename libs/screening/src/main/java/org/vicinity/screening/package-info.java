/** Finds what must not be published in a review or reply. Criticism, however harsh, is none of its business. */
@NullMarked
package org.vicinity.screening;

import org.jspecify.annotations.NullMarked;
