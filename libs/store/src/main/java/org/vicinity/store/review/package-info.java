/** Reviews, their history, and each user's list of them. */
@NullMarked
package org.vicinity.store.review;

import org.jspecify.annotations.NullMarked;
