/** The command's connection to a running fleet. */
@NullMarked
package org.vicinity.cli.fleet;

import org.jspecify.annotations.NullMarked;
