package org.vicinity.insights.searches.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.vicinity.activity.search.SearchTerm;
import org.vicinity.database.shard.Database;
import org.vicinity.identity.BusinessId;
import org.vicinity.insights.searches.persistence.PlaceSearchRepository.TermRow;
import org.vicinity.testsupport.TestDatabases;

class SearchRetentionTest {
    @AutoClose
    private static final TestDatabases DB = TestDatabases.migrated();

    private final BusinessId cafe = DB.addBusiness("Cafe");
    private final Database shard = DB.router().shardOf(cafe);
    /** A term's week of grace runs from when the database stored it. */
    private final LocalDate today =
            LocalDate.parse(TestDatabases.column(shard, "SELECT current_date").get(0));

    @Test
    void aTermThatFewerThanFivePeopleUsedIsDeletedAfterAWeek() {
        add("rare", today, 0b1111);
        add("rare", today.minusDays(1), 0b0011);
        add("ramen", today, 0b00111);
        add("ramen", today.minusDays(1), 0b11000);

        assertThat(termsAfter(6)).containsExactlyInAnyOrder("rare", "ramen");
        assertThat(termsAfter(9)).containsExactly("ramen");
    }

    @Test
    void aTermAboveThePrivacyFloorIsKeptForTwoYears() {
        add("ramen", today, 0b11111);

        assertThat(termsAfter(731)).containsExactly("ramen");
        assertThat(termsAfter(732)).isEmpty();
    }

    @Test
    void viewsAreKeptOnlyWithTheTermWhoseHashTheyHave() {
        add("拉面 café", today.minusDays(1), 0b11111);
        add("rare", today, 0b1);
        for (String viewed : List.of("拉面 café", "rare", "never recorded")) {
            add(SearchTerm.hash(viewed), today, 0);
        }

        assertThat(termsAfter(6)).hasSize(5);
        assertThat(termsAfter(9)).containsExactlyInAnyOrder("拉面 café", SearchTerm.hash("拉面 café"));
    }

    private void add(String term, LocalDate day, long searchers) {
        shard.change(sql -> PlaceSearchRepository.addTerms(
                sql, List.of(new TermRow(cafe.value().substring(0, 11), day, term, 10, 0, searchers))));
    }

    private List<String> termsAfter(int days) {
        shard.transact(sql -> new SearchRetention(8, 5).deleteBatch(sql, today.plusDays(days)));
        return PlaceSearchRepository.read(DB.router(), cafe, today.minusDays(1), today).stream()
                .map(row -> ((TermRow) row).term())
                .toList();
    }
}
