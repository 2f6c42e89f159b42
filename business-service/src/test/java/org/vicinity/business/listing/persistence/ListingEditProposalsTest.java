package org.vicinity.business.listing.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListingEditProposalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            Mo 9-17; Su by appointment ! Mo 8-17; Su "by appointment" ! false
            Mo 9-17; Su “ask Ana”      ! Mo 8-17; Su "ask Ana"        ! false
            Mo 9-17; Su “ask Ana”      ! Mo 8-17; Su “ask Ana”        ! false
            Mo 9-17; Su "ask Ana"      ! Mo 8-17; Su "ask Ben"        ! true
            Mo 9-17                    ! Mo "buy pills"; Mo 9-17      ! true
            """)
    void aCommentIsNewOnlyIfTheHoursLackItsWords(String current, String wanted, boolean added) {
        assertThat(ListingEditProposals.addsComment(current, wanted)).isEqualTo(added);
    }
}
