/** The one public port: it checks what can be checked early, and passes each request to its service. */
@NullMarked
package org.vicinity.gateway;

import org.jspecify.annotations.NullMarked;
