/** Serves the operator's Markdown pages. */
@NullMarked
package org.vicinity.web.pages;

import org.jspecify.annotations.NullMarked;
