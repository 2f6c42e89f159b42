/** The service that screens what people write, and keeps the moderators' queue. */
@NullMarked
package org.vicinity.moderation;

import org.jspecify.annotations.NullMarked;
