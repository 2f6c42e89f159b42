/** Finds towns, neighbourhoods, streets, postcodes and landmarks by name. */
@NullMarked
package org.vicinity.search.gazetteer;

import org.jspecify.annotations.NullMarked;
