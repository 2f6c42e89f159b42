/** Every database's rows at one moment, out to files and back in. */
@NullMarked
package org.vicinity.store.backup;

import org.jspecify.annotations.NullMarked;
