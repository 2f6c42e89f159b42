package org.vicinity.indexing;

import co.elastic.clients.json.JsonData;
import java.util.List;
import org.vicinity.searchindex.PlaceIndex;

/**
 * Removes replaced documents from Elasticsearch's files. No search finds them, but they keep the phrases of erased
 * reviews on disk until their segment is merged, which for a large segment may be never.
 */
public final class DeletedDocumentPurge {
    private final PlaceIndex index;
    private final IndexGenerations generations;

    public DeletedDocumentPurge(PlaceIndex index, IndexGenerations generations) {
        this.index = index;
        this.generations = generations;
    }

    /** Starts the merge in the live and the standby index, and returns their names. Elasticsearch finishes it alone. */
    public List<String> start() {
        List<String> names =
                generations.all().stream().map(IndexGenerations.Index::name).toList();
        for (String name : names) {
            // By default, a segment is left alone until a tenth of it is deleted.
            index.call(es -> es.indices()
                    .putSettings(put -> put.index(name)
                            .settings(settings -> settings.otherSettings(
                                    "index.merge.policy.expunge_deletes_allowed", JsonData.of(0)))));
            // Operations since the last flush are kept for recovery, in the translog and in the segments.
            index.call(es -> es.indices().flush(flush -> flush.index(name)));
            index.call(es -> es.indices()
                    .forcemerge(
                            merge -> merge.index(name).onlyExpungeDeletes(true).waitForCompletion(false)));
        }
        return names;
    }
}
