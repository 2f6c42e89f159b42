/** What the databases tell the rest of the fleet. Events hold ids and numbers, never text or names. */
@NullMarked
package org.vicinity.events;

import org.jspecify.annotations.NullMarked;
