/** The service that keeps listings and serves their pages. */
@NullMarked
package org.vicinity.business;

import org.jspecify.annotations.NullMarked;
