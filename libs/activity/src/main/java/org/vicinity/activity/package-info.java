/** What visitors do, as records on their way to being counted. */
@NullMarked
package org.vicinity.activity;

import org.jspecify.annotations.NullMarked;
