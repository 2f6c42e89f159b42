/** Where each subscriber of the live feed has come to, and what it may be told. */
@NullMarked
package org.vicinity.store.feed;

import org.jspecify.annotations.NullMarked;
