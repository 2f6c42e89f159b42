/** Which places are viewed in the same visits, and which ones could be recommended to someone. */
@NullMarked
package org.vicinity.store.related;

import org.jspecify.annotations.NullMarked;
