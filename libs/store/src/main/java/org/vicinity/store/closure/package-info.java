/** Places that may have closed. Only a moderator closes one. */
@NullMarked
package org.vicinity.store.closure;

import org.jspecify.annotations.NullMarked;
