/** Reviews on their way out to an export, and in from an export or another site, a thousand to a statement. */
@NullMarked
package org.vicinity.store.transfer;

import org.jspecify.annotations.NullMarked;
