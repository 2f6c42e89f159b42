/** The moderators' desk. The API decides who may use it. */
@NullMarked
package org.vicinity.web.moderation;

import org.jspecify.annotations.NullMarked;
