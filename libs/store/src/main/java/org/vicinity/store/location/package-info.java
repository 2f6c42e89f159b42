/** The imported locations, and the towns that they give to places without one. */
@NullMarked
package org.vicinity.store.location;

import org.jspecify.annotations.NullMarked;
