/** The service that runs the scheduled jobs and watches the fleet's health. */
@NullMarked
package org.vicinity.operations;

import org.jspecify.annotations.NullMarked;
