@NullMarked
package org.vicinity.insights.searches;

import org.jspecify.annotations.NullMarked;
