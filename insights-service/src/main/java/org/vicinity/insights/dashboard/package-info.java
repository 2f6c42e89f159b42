/** The owner's dashboard, put together from sections. */
@NullMarked
package org.vicinity.insights.dashboard;

import org.jspecify.annotations.NullMarked;
