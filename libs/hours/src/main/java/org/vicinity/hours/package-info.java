/** Opening hours in OpenStreetMap syntax, judged on the place's own clock and calendar. */
@NullMarked
package org.vicinity.hours;

import org.jspecify.annotations.NullMarked;
