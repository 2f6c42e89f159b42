package org.vicinity.hours;

import java.time.LocalDate;
import java.util.List;

/** A local date and the shifts that start on it, in order. */
public record Day(LocalDate date, List<Shift> shifts) {
    public Day {
        shifts = List.copyOf(shifts);
    }
}
