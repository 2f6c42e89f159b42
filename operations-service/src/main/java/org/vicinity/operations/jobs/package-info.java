/** The scheduled jobs. */
@NullMarked
package org.vicinity.operations.jobs;

import org.jspecify.annotations.NullMarked;
