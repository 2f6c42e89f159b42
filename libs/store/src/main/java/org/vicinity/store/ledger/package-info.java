/** What operators' commands and scheduled jobs keep in the global database. */
@NullMarked
package org.vicinity.store.ledger;

import org.jspecify.annotations.NullMarked;
