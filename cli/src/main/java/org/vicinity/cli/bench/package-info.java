/** The benchmark's command. */
@NullMarked
package org.vicinity.cli.bench;

import org.jspecify.annotations.NullMarked;
