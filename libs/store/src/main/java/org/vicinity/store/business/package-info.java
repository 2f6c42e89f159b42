/** Listings: how they are read, locked, created, edited and imported. */
@NullMarked
package org.vicinity.store.business;

import org.jspecify.annotations.NullMarked;
