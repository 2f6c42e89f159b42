package org.vicinity.insights.searches;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.vicinity.activity.VisitorAction;
import org.vicinity.activity.search.SearchTerm;
import org.vicinity.identity.BusinessId;
import org.vicinity.insights.searches.persistence.PlaceSearchRepository;
import org.vicinity.insights.searches.persistence.PlaceSearchRepository.TermRow;
import org.vicinity.testsupport.TestDatabases;

class TermViewWriterTest {
    @AutoClose
    private static final TestDatabases DB = TestDatabases.migrated();

    private static final LocalDate DAY = LocalDate.of(2027, 6, 30);

    private final BusinessId cafe = DB.addBusiness("Cafe");

    @Test
    void aViewCountsForItsTermWithoutStoringItsWordsEvenIfAnOldActionHasThem() {
        var views = Stream.of(SearchTerm.hashOfText("Cardamom  Bun!"), "cardamom bun", null)
                .map(query -> new VisitorAction(1, 1, cafe, VisitorAction.Kind.VIEW, Instant.EPOCH, DAY, query))
                .toList();

        DB.router().shardOf(cafe).change(sql -> new TermViewWriter().add(sql, views));

        Map<String, TermTotals> stored = PlaceSearchRepository.read(DB.router(), cafe, DAY, DAY).stream()
                .map(TermRow.class::cast)
                .collect(Collectors.toMap(
                        TermRow::term, row -> new TermTotals(row.appearances(), row.views(), row.searchers())));
        assertThat(stored.keySet()).singleElement().asString().matches("#[0-9a-f]{6}");
        assertThat(SearchAppearancesSection.views("cardamom bun", stored)).isEqualTo(2);
        assertThat(SearchAppearancesSection.views("coffee", stored)).isZero();
    }
}
