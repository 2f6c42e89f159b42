package org.vicinity.searchindex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LocationNameTest {
    @Test
    void anotherAbbreviationGivesAnotherVersion() {
        assertThat(LocationName.version(List.of("type street st")))
                .isEqualTo(LocationName.version(List.of("type street st")))
                .isNotEqualTo(LocationName.version(List.of("type street st str")));
    }
}
