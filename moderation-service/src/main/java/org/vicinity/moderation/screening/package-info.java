/** What happens to writing with no person involved. */
@NullMarked
package org.vicinity.moderation.screening;

import org.jspecify.annotations.NullMarked;
