/** "People also viewed", and recommendations for a user. */
@NullMarked
package org.vicinity.insights.related;

import org.jspecify.annotations.NullMarked;
