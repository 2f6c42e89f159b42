/** The commands that repair and grow a fleet. */
@NullMarked
package org.vicinity.cli.operations;

import org.jspecify.annotations.NullMarked;
