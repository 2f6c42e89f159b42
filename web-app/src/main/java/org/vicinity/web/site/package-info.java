/** The site's own look and pages, from its settings and its folder. */
@NullMarked
package org.vicinity.web.site;

import org.jspecify.annotations.NullMarked;
