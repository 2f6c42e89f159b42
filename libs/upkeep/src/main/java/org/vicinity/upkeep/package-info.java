/** Repairing and growing a fleet while it runs. Each operation can be cut off and run again. */
@NullMarked
package org.vicinity.upkeep;

import org.jspecify.annotations.NullMarked;
