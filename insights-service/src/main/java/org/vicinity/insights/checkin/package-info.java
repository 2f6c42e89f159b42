/** Checking in, each user's list, and the dashboard's count. */
@NullMarked
package org.vicinity.insights.checkin;

import org.jspecify.annotations.NullMarked;
