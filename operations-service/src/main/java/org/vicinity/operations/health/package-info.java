/** Measuring the fleet's health, for Prometheus and for the admin's page. */
@NullMarked
package org.vicinity.operations.health;

import org.jspecify.annotations.NullMarked;
