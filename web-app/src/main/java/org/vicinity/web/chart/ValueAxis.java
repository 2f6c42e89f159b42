package org.vicinity.web.chart;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** From zero to a round number, in at most five round steps. */
record ValueAxis(Unit.Scale scale, double step, int steps) {
    private static final int MAX_STEPS = 5;

    /** So that a value on a tick does not, by a rounding error, take another step. */
    private static final double SLACK = 1e-9;

    static ValueAxis reaching(double highest, Unit unit) {
        double reach = highest > 0 ? highest : 1;
        Unit.Scale scale = unit.scaleFor(reach);
        double least = reach / scale.size() / MAX_STEPS;
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double round = DoubleStream.of(1, 2, 5, 10)
                .map(factor -> factor * power)
                .filter(candidate -> candidate >= least * (1 - SLACK))
                .findFirst()
                .orElseThrow();
        double step = Math.max(round * scale.size(), unit == Unit.COUNT ? 1 : 0);
        return new ValueAxis(scale, step, (int) Math.ceil(reach / step * (1 - SLACK)));
    }

    double place(double value) {
        return Tick.percent(1 - value / (step * steps));
    }

    List<Tick> ticks() {
        return IntStream.rangeClosed(0, steps)
                .mapToObj(i -> new Tick(place(i * step), i == 0 ? "0" : scale.words(i * step)))
                .toList();
    }
}
