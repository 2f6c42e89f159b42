/** A business's page, and what readers do on it. */
@NullMarked
package org.vicinity.web.business;

import org.jspecify.annotations.NullMarked;
