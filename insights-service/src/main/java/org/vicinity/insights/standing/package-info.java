/** The dashboard's figures about reputation: reviews, rating and replies, and the place's rank among its rivals. */
@NullMarked
package org.vicinity.insights.standing;

import org.jspecify.annotations.NullMarked;
