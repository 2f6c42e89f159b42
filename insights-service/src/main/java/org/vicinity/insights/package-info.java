/** The program that turns activity into insight. */
@NullMarked
package org.vicinity.insights;

import org.jspecify.annotations.NullMarked;
