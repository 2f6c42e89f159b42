package org.vicinity.store.business;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.vicinity.identity.BusinessId;
import org.vicinity.places.Listing;
import org.vicinity.store.business.Business.Absorbed;
import org.vicinity.store.business.Business.Origin;
import org.vicinity.store.moderation.QueueItems;
import org.vicinity.store.transaction.BusinessTransaction;

/**
 * Applies a merge to the two listings. The survivor's gaps are filled from the loser, and the survivor's row records
 * which, so that a repeated step finds its work done.
 */
public final class ListingMerger {
    /** A merge moves no listing, so this never loads the time zone borders. */
    private static final LocalityResolver LOCALITIES = new LocalityResolver();

    private static final int MAX_HISTORY_VERSIONS = 1000;

    private ListingMerger() {}

    /** What a merge would fill, by field. */
    public static Map<String, @Nullable Object> preview(JdbcClient survivorsShard, Business loser, Business survivor) {
        return ListingGapFiller.show(gaps(survivorsShard, survivor, loser), loser.listing());
    }

    /** Fills the survivor's gaps, and adds the loser's source ids and credit to its own. */
    public static void absorb(BusinessTransaction survivor, Business loser) {
        Business current = BusinessTable.get(survivor);
        List<Absorbed> absorbed = new ArrayList<>(current.origin().absorbed());
        if (absorbed.stream().anyMatch(other -> other.id().equals(loser.id()))) {
            return;
        }
        Set<ListingPart> gaps = gaps(survivor.sql(), current, loser);
        absorbed.add(new Absorbed(
                loser.id(), loser.origin().allSourceIds(), loser.origin().allCredits(), labels(gaps)));
        save(survivor, current, ListingField.preserve(gaps, loser.listing(), current.listing()), absorbed);
    }

    /**
     * Undoes {@link #absorb}, except for parts that a person or the survivor's source has set since. Another listing
     * that is still merged into the survivor fills the resulting gaps, if it can.
     *
     * @param merged the listings that are merged into the survivor
     */
    public static void undoAbsorb(BusinessTransaction survivor, Business loser, List<Business> merged) {
        Business current = BusinessTable.get(survivor);
        Map<BusinessId, Absorbed> absorbed = new LinkedHashMap<>();
        current.origin().absorbed().forEach(each -> absorbed.put(each.id(), each));
        Absorbed leaving = absorbed.remove(loser.id());
        if (leaving == null) {
            return;
        }
        Map<ListingPart, Object> given = ListingGapFiller.valuesOf(loser.listing());
        Set<ListingPart> emptied = ListingGapFiller.valuesOf(current.listing()).entrySet().stream()
                .filter(now -> now.getValue().equals(given.get(now.getKey())))
                .map(Map.Entry::getKey)
                .filter(part -> leaving.filled().contains(part.label()) && !isSetByAPerson(current, part))
                .collect(Collectors.toSet());
        Listing listing = ListingGapFiller.clear(current.listing(), emptied);
        if (ImportedClosureWriter.isClosedOnlyBy(survivor.sql(), current, loser, merged)) {
            listing = listing.withClosed(null);
        }
        for (Business donor : merged) {
            Absorbed staying = absorbed.get(donor.id());
            if (staying != null) {
                Set<ListingPart> gaps = ListingGapFiller.find(listing, donor.listing(), emptied::contains);
                listing = ListingField.preserve(gaps, donor.listing(), listing);
                absorbed.put(
                        donor.id(),
                        staying.withFilled(Stream.concat(staying.filled().stream(), labels(gaps).stream())
                                .distinct()
                                .toList()));
            }
        }
        save(survivor, current, listing, List.copyOf(absorbed.values()));
    }

    /** A source's row for a survivor, plus the parts that merges filled and the source still lacks. */
    public static Listing refill(Listing row, Business survivor) {
        List<Absorbed> absorbed = survivor.origin().absorbed();
        if (absorbed.isEmpty()) {
            return row;
        }
        Set<ListingPart> gaps = ListingGapFiller.find(
                row,
                survivor.listing(),
                part -> absorbed.stream().anyMatch(each -> each.filled().contains(part.label())));
        return ListingField.preserve(gaps, survivor.listing(), row);
    }

    /**
     * Unmarks the filled parts that the survivor's own source has since supplied, so that undoing the merge leaves
     * them.
     */
    public static List<Absorbed> absorbedAfter(Listing row, Business survivor) {
        return survivor.origin().absorbed().stream()
                .map(each -> {
                    List<String> supplied =
                            labels(ListingGapFiller.valuesOf(row).keySet());
                    return each.withFilled(each.filled().stream()
                            .filter(label -> !supplied.contains(label))
                            .toList());
                })
                .toList();
    }

    /**
     * Marks the loser as merged into the survivor, or lists it again if that is null. Pending edits were proposed for
     * the loser's listing, so their queue items are set aside while it is merged.
     */
    public static void setMergedInto(BusinessTransaction loser, @Nullable BusinessId survivor) {
        BusinessTable.save(loser.sql(), List.of(BusinessTable.get(loser).mergedInto(survivor)), null, loser.now());
        List<String> subjectIds = loser.sql()
                .sql("SELECT id FROM listing_edit WHERE business_id = :id UNION SELECT :id")
                .param("id", loser.business().value())
                .query((row, n) -> row.getString(1))
                .list();
        if (survivor == null) {
            QueueItems.restore(loser, subjectIds);
        } else {
            QueueItems.setAside(loser, subjectIds);
        }
    }

    /**
     * A part that a person removed from the survivor is not a gap. Where they set a whole field, the history shows what
     * they removed.
     */
    private static Set<ListingPart> gaps(JdbcClient sql, Business survivor, Business loser) {
        Set<ListingPart> removed = new HashSet<>();
        survivor.origin().curated().forEach((set, version) -> {
            if (set instanceof ListingField field && ListingGapFiller.isFilledByEntry(field)) {
                BusinessTable.history(sql, survivor.id(), version, MAX_HISTORY_VERSIONS).stream()
                        .flatMap(earlier -> ListingGapFiller.valuesOf(earlier).keySet().stream())
                        .filter(field::overlaps)
                        .forEach(removed::add);
            }
        });
        return ListingGapFiller.find(
                survivor.listing(),
                loser.listing(),
                part -> !isSetByAPerson(survivor, part) && !removed.contains(part));
    }

    /** Having set a whole address or list says nothing about one entry of it. */
    private static boolean isSetByAPerson(Business business, ListingPart part) {
        return business.origin().curated().keySet().stream()
                .anyMatch(set -> set.equals(part) || set.field().equals(part));
    }

    private static List<String> labels(Set<ListingPart> parts) {
        return parts.stream().map(ListingPart::label).toList();
    }

    private static void save(
            BusinessTransaction transaction, Business current, Listing listing, List<Absorbed> absorbed) {
        Origin origin = current.origin();
        Business next = current.nextVersion(
                current.status(),
                listing,
                LOCALITIES.resolve(listing, null, current),
                new Origin(origin.sourceIds(), origin.attribution(), origin.curated(), absorbed));
        BusinessTable.save(transaction.sql(), List.of(next), null, transaction.now());
    }
}
