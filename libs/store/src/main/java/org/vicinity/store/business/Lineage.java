package org.vicinity.store.business;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.vicinity.places.BusinessId;
import org.vicinity.store.business.Business.Absorbed;
import org.vicinity.store.business.Business.Origin;
import org.vicinity.store.docket.Cases;
import org.vicinity.store.turn.Turn;

/** What a merge changes in the two listings themselves. The survivor's own fields stay as they are. */
public final class Lineage {
    private Lineage() {}

    /** Adds the loser's source ids and credit to the survivor's, or takes them away again. */
    public static void absorb(Turn survivor, Business loser, boolean merged) {
        Business current = BusinessTable.of(survivor);
        Origin origin = current.origin();
        List<Absorbed> absorbed = Stream.concat(
                        origin.absorbed().stream().filter(other -> !other.id().equals(loser.id())),
                        merged
                                ? Stream.of(new Absorbed(
                                        loser.id(),
                                        loser.origin().allSourceIds(),
                                        loser.origin().allCredits()))
                                : Stream.empty())
                .toList();
        Business next = current.next(
                current.status(),
                current.listing(),
                current.locality(),
                new Origin(origin.sourceIds(), origin.attribution(), origin.curated(), absorbed));
        BusinessTable.save(survivor.sql(), List.of(next), null, survivor.now());
    }

    /** Edits that wait were proposed for the loser's listing, so they rest while it does. Null lists it again. */
    public static void point(Turn loser, @Nullable BusinessId survivor) {
        BusinessTable.save(loser.sql(), List.of(BusinessTable.of(loser).mergedInto(survivor)), null, loser.now());
        List<String> resting = loser.sql()
                .sql("SELECT id FROM listing_edit WHERE business_id = :id UNION SELECT :id")
                .param("id", loser.business().value())
                .query((row, n) -> row.getString(1))
                .list();
        if (survivor == null) {
            Cases.bringBack(loser, resting);
        } else {
            Cases.setAside(loser, resting);
        }
    }
}
