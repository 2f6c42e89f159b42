/** Bringing places in: from files, and the generated demo town. */
@NullMarked
package org.vicinity.cli.importing;

import org.jspecify.annotations.NullMarked;
