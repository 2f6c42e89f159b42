/** An owner's dashboard. */
@NullMarked
package org.vicinity.web.insights;

import org.jspecify.annotations.NullMarked;
