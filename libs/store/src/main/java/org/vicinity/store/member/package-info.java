/** An account's standing, as every service needs it before a write. Plain SQL, for those without JPA. */
@NullMarked
package org.vicinity.store.member;

import org.jspecify.annotations.NullMarked;
