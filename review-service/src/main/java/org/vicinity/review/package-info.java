/** The service that keeps reviews. */
@NullMarked
package org.vicinity.review;

import org.jspecify.annotations.NullMarked;
