/** The checked values that every module speaks in. A value that exists is valid. */
@NullMarked
package org.vicinity.places;

import org.jspecify.annotations.NullMarked;
