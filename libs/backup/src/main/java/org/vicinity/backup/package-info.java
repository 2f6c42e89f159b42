/** Backing a running fleet up to a folder, and restoring it from one. */
@NullMarked
package org.vicinity.backup;

import org.jspecify.annotations.NullMarked;
