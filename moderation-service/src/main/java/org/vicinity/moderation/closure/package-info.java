/** Reviewers' word that a place has closed. */
@NullMarked
package org.vicinity.moderation.closure;

import org.jspecify.annotations.NullMarked;
