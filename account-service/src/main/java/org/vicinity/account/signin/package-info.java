/** Sign-up, passwords and sessions. */
@NullMarked
package org.vicinity.account.signin;

import org.jspecify.annotations.NullMarked;
