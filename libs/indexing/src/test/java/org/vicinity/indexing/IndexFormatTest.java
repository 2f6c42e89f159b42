package org.vicinity.indexing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class IndexFormatTest {
    @Test
    void anOlderMappingGetsOnlyTheFieldsThatItLacks() {
        ObjectNode older = IndexFormat.mapping().withObjectProperty("properties");
        assertThat(IndexFormat.fieldsMissingFrom(older)).isEmpty();

        older.remove("schedule");
        older.putObject("dropped_since").put("type", "keyword");

        assertThat(IndexFormat.fieldsMissingFrom(older)).hasToString("{\"schedule\":{\"type\":\"keyword\"}}");
    }

    @Test
    void anIndexOfAnotherFormatOrOfNoneIsRebuiltUnlessItWasKept() {
        assertThat(index(IndexFormat.CURRENT, false).needsRebuild()).isFalse();
        assertThat(index("", false).needsRebuild()).isTrue();
        assertThat(index("another", false).needsRebuild()).isTrue();
        assertThat(index("another", true).needsRebuild()).isFalse();
    }

    private static IndexGenerations.Index index(String format, boolean kept) {
        return new IndexGenerations.Index(1, true, new IndexGeneration(Map.of()), format, kept);
    }
}
