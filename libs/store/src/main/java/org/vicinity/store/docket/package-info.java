/** The moderators' queue and their decisions, the same for every kind of subject. */
@NullMarked
package org.vicinity.store.docket;

import org.jspecify.annotations.NullMarked;
