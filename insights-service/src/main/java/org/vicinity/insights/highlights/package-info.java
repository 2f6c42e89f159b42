/** The phrases that several of a place's reviewers use, and that other places' reviewers do not. */
@NullMarked
package org.vicinity.insights.highlights;

import org.jspecify.annotations.NullMarked;
