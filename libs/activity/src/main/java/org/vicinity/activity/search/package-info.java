@NullMarked
package org.vicinity.activity.search;

import org.jspecify.annotations.NullMarked;
