/** Taking places and reviews out: whole, or as a table or a map layer. */
@NullMarked
package org.vicinity.cli.exporting;

import org.jspecify.annotations.NullMarked;
