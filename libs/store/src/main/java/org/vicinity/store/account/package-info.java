/** Accounts and their sessions, in the global database. */
@NullMarked
package org.vicinity.store.account;

import org.jspecify.annotations.NullMarked;
