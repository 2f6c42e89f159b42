/** The form in which many reads travel between the gateway and a service as one request. */
@NullMarked
package org.vicinity.bundles;

import org.jspecify.annotations.NullMarked;
