/** The service that keeps accounts and signs people in. */
@NullMarked
package org.vicinity.account;

import org.jspecify.annotations.NullMarked;
