/** What visitors did, counted by day, and how far the counting has come. */
@NullMarked
package org.vicinity.store.activity;

import org.jspecify.annotations.NullMarked;
