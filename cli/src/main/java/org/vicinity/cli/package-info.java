/** The {@code vicinity} command. */
@NullMarked
package org.vicinity.cli;

import org.jspecify.annotations.NullMarked;
