/** The client of the public API, and the answers that the pages read. */
@NullMarked
package org.vicinity.web.api;

import org.jspecify.annotations.NullMarked;
