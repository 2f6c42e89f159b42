/** Views, calls, directions and website clicks: taking them in, and their daily figures. */
@NullMarked
package org.vicinity.insights.actions;

import org.jspecify.annotations.NullMarked;
