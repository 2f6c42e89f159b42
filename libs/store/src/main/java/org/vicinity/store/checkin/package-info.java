/** People's check-ins, and the rules for accepting one. */
@NullMarked
package org.vicinity.store.checkin;

import org.jspecify.annotations.NullMarked;
