/** Everything that is stored about one person: handing it over, and erasing it. */
@NullMarked
package org.vicinity.store.privacy;

import org.jspecify.annotations.NullMarked;
