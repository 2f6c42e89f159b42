/** Figures over time, laid out for {@code parts/chart.jte}. */
@NullMarked
package org.vicinity.web.chart;

import org.jspecify.annotations.NullMarked;
