/** What makes a site the operator's own: its settings, and the reloading of the files in its folder. */
@NullMarked
package org.vicinity.site;

import org.jspecify.annotations.NullMarked;
