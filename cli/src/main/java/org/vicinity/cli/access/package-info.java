/** Tokens and roles, for whoever holds the fleet's secrets. */
@NullMarked
package org.vicinity.cli.access;

import org.jspecify.annotations.NullMarked;
