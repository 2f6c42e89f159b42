@NullMarked
package org.vicinity.search.popular;

import org.jspecify.annotations.NullMarked;
