package org.vicinity.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DashboardFigureCheckTest {
    private static final List<WriteJournal.Entry> LOG = Stream.of(
                    WriteJournal.Outcome.ACKNOWLEDGED,
                    WriteJournal.Outcome.ACKNOWLEDGED,
                    WriteJournal.Outcome.UNKNOWN,
                    WriteJournal.Outcome.REFUSED)
            .map(outcome -> new WriteJournal.Entry(
                    new WriteJournal.Subject(WriteJournal.Kind.ACTIVITY, "a"), "views", outcome, 0))
            .toList();

    @ParameterizedTest
    @CsvSource({"1, [LOST]", "2, []", "3, []", "4, [DOUBLED]"})
    void aFigureCountsWhatWasAcknowledgedAndPerhapsWhatIsUnknown(long views, String found) {
        assertThat(DashboardFigureCheck.compare(LOG, Map.of("a views", views)).stream()
                        .map(DrillFinding::kind)
                        .toList())
                .hasToString(found);
    }

    @Test
    void aCountUnderTheWrongFigureIsBothALossAndADouble() {
        assertThat(DashboardFigureCheck.compare(LOG, Map.of("a calls", 2L)))
                .map(DrillFinding::kind)
                .containsExactlyInAnyOrder(DrillFinding.Kind.LOST, DrillFinding.Kind.DOUBLED);
    }
}
