@NullMarked
package org.vicinity.search.activity;

import org.jspecify.annotations.NullMarked;
