/** What other people's activity suggests: highlights, related places, top searches and recommendations. */
@NullMarked
package org.vicinity.web.discovery;

import org.jspecify.annotations.NullMarked;
