/** Proof of who is calling, and signatures on what clients carry for us. */
@NullMarked
package org.vicinity.tokens;

import org.jspecify.annotations.NullMarked;
