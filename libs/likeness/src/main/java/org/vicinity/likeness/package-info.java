/** Judges whether two listings describe the same place. {@link org.vicinity.likeness.Likeness} is the way in. */
@NullMarked
package org.vicinity.likeness;

import org.jspecify.annotations.NullMarked;
