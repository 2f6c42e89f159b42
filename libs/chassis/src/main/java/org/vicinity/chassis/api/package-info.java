/** The conventions of the public API, in one place so that every route keeps them. */
@NullMarked
package org.vicinity.chassis.api;

import org.jspecify.annotations.NullMarked;
