/** Telling people what has happened. */
@NullMarked
package org.vicinity.account.notification;

import org.jspecify.annotations.NullMarked;
