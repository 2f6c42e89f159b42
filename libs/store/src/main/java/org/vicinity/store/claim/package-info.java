/** Who owns a business. */
@NullMarked
package org.vicinity.store.claim;

import org.jspecify.annotations.NullMarked;
