/** What people see and change of an account. */
@NullMarked
package org.vicinity.account.profile;

import org.jspecify.annotations.NullMarked;
