/** What moderators see and do, and appeals against it. */
@NullMarked
package org.vicinity.moderation.queue;

import org.jspecify.annotations.NullMarked;
