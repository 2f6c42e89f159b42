/** Claiming a business, and looking after it. */
@NullMarked
package org.vicinity.web.owner;

import org.jspecify.annotations.NullMarked;
