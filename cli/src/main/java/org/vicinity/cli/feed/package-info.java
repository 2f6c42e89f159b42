/** The live feed's first client. */
@NullMarked
package org.vicinity.cli.feed;

import org.jspecify.annotations.NullMarked;
