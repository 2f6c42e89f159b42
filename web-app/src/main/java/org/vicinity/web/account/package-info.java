/** Signing in, and a person's own pages. */
@NullMarked
package org.vicinity.web.account;

import org.jspecify.annotations.NullMarked;
