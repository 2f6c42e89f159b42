/** Metrics and traces. */
@NullMarked
package org.vicinity.telemetry;

import org.jspecify.annotations.NullMarked;
