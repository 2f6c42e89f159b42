@NullMarked
package org.vicinity.store.search;

import org.jspecify.annotations.NullMarked;
