package org.vicinity.search.cells;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.vicinity.places.Categories;
import org.vicinity.search.rules.SearchCandidate;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceTerms;

/**
 * Up to 256 neighbouring places, best rated first. The values that rule a place out are in flat arrays, so that a
 * search skips most places without touching their cards. Immutable.
 */
final class PlaceBlock {
    static final int MAX_PLACES = 256;

    private final SearchCandidate[] places;
    private final EarthVector centre;
    private final double radiusM;
    private final long bytes;

    /** Each place's x, y and z, relative to the centre. */
    private final float[] offsets;

    private final float[] logRatings;
    private final long[] categoryBits;
    private final byte[] ratingTenths;
    private final int[] idHashes;
    private final OpenNowCache openNowCache;

    private final BlockTermIndex terms;
    private final BlockTermIndex wholeNames;
    private final BlockTermIndex hashedTerms;

    private PlaceBlock(List<BlockEntry> neighbours) {
        List<BlockEntry> sorted = neighbours.stream()
                .sorted(Comparator.comparingDouble(place -> -place.card().bayesian()))
                .toList();
        places = sorted.stream().map(BlockEntry::place).toArray(SearchCandidate[]::new);
        terms = new BlockTermIndex(sorted.stream().map(BlockEntry::terms).toList());
        wholeNames =
                new BlockTermIndex(sorted.stream().map(BlockEntry::wholeNames).toList());
        hashedTerms =
                new BlockTermIndex(sorted.stream().map(BlockEntry::hashedTerms).toList());
        offsets = new float[3 * places.length];
        logRatings = new float[places.length];
        categoryBits = new long[places.length];
        ratingTenths = new byte[places.length];
        idHashes = new int[places.length];
        openNowCache = new OpenNowCache(places);
        EarthVector[] positions = new EarthVector[places.length];
        double[] sum = new double[3];
        long weight = 0;
        for (int i = 0; i < places.length; i++) {
            positions[i] = EarthVector.of(places[i].card().point());
            sum[0] += positions[i].x();
            sum[1] += positions[i].y();
            sum[2] += positions[i].z();
            setFilterValues(i);

            weight += sorted.get(i).bytes();
        }
        bytes = weight;
        centre = new EarthVector(sum[0] / places.length, sum[1] / places.length, sum[2] / places.length);
        double farthestM = 0;
        for (int i = 0; i < places.length; i++) {
            setOffsets(i, positions[i]);
            farthestM = Math.max(farthestM, centre.metresTo(positions[i]));
        }
        radiusM = farthestM;
    }

    private PlaceBlock(PlaceBlock old, BlockReorder reorder, SearchCandidate place) {
        centre = old.centre;
        radiusM = old.radiusM;
        bytes = old.bytes - old.places[reorder.from()].bytes() + place.bytes();
        places = reorder.applyTo(old.places.clone(), 1);
        offsets = reorder.applyTo(old.offsets.clone(), 3);
        logRatings = reorder.applyTo(old.logRatings.clone(), 1);
        categoryBits = reorder.applyTo(old.categoryBits.clone(), 1);
        ratingTenths = reorder.applyTo(old.ratingTenths.clone(), 1);
        idHashes = reorder.applyTo(old.idHashes.clone(), 1);
        openNowCache = old.openNowCache.reordered(reorder, place.schedule());
        terms = old.terms.reordered(reorder);
        wholeNames = old.wholeNames.reordered(reorder);
        hashedTerms = old.hashedTerms.reordered(reorder);
        places[reorder.to()] = place;
        setFilterValues(reorder.to());
        setOffsets(reorder.to(), EarthVector.of(place.card().point()));
    }

    /** Splits the places in half across their longer side until each part fits in a block. */
    static List<PlaceBlock> of(List<BlockEntry> places) {
        if (places.size() <= MAX_PLACES) {
            return places.isEmpty() ? List.of() : List.of(new PlaceBlock(places));
        }
        ToDoubleFunction<BlockEntry> lat = place -> place.card().point().lat();
        ToDoubleFunction<BlockEntry> lng = place -> place.card().point().lng();
        double lngScale = Math.cos(Math.toRadians(lat.applyAsDouble(places.get(0))));
        List<BlockEntry> sorted = new ArrayList<>(places);
        sorted.sort(Comparator.comparingDouble(span(places, lat) > span(places, lng) * lngScale ? lat : lng));
        List<PlaceBlock> blocks = new ArrayList<>(of(sorted.subList(0, sorted.size() / 2)));
        blocks.addAll(of(sorted.subList(sorted.size() / 2, sorted.size())));
        return blocks;
    }

    /**
     * A copy with the place's card replaced, at a hundredth of the cost of a new block. Empty unless the block has the
     * place at the same point and with the same terms, as it does after most reviews.
     */
    Optional<PlaceBlock> withUpdatedCard(PlaceCard card) {
        int hash = card.id().hashCode();
        for (int from = 0; from < places.length; from++) {
            if (idHashes[from] == hash && hasSameIdPointAndTerms(places[from].card(), card)) {
                float logRating = DistanceBound.logRating(card.bayesian());
                int to = 0;
                for (int other = 0; other < places.length; other++) {
                    to += other != from && logRatings[other] > logRating ? 1 : 0;
                }
                return Optional.of(new PlaceBlock(this, new BlockReorder(from, to), CardInterner.candidate(card)));
            }
        }
        return Optional.empty();
    }

    List<BlockEntry> entries() {
        long[][] termCodes = terms.codesByPlace(places.length);
        long[][] wholeNameCodes = wholeNames.codesByPlace(places.length);
        long[][] hashes = hashedTerms.codesByPlace(places.length);
        return IntStream.range(0, places.length)
                .mapToObj(i -> new BlockEntry(places[i], termCodes[i], wholeNameCodes[i], hashes[i]))
                .toList();
    }

    long bytes() {
        return bytes;
    }

    double centreDistanceM(EarthVector from) {
        return centre.metresTo(from);
    }

    double minDistanceM(EarthVector from) {
        return centreDistanceM(from) - radiusM;
    }

    double minDistanceM(int i, EarthVector from) {
        double dx = offsets[3 * i] + centre.x() - from.x();
        double dy = offsets[3 * i + 1] + centre.y() - from.y();
        double dz = offsets[3 * i + 2] + centre.z() - from.z();
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    boolean containsAny(HashFilteredIdSet ids) {
        for (int i = 0; i < idHashes.length; i++) {
            if (ids.mayContain(idHashes[i]) && ids.contains(places[i].card().id())) {
                return true;
            }
        }
        return false;
    }

    BlockTermIndex terms() {
        return terms;
    }

    BlockTermIndex wholeNames() {
        return wholeNames;
    }

    BlockTermIndex hashedTerms() {
        return hashedTerms;
    }

    int size() {
        return places.length;
    }

    SearchCandidate place(int i) {
        return places[i];
    }

    float logRating(int i) {
        return logRatings[i];
    }

    long categoryBits(int i) {
        return categoryBits[i];
    }

    int ratingTenths(int i) {
        return ratingTenths[i];
    }

    boolean isOpen(int i, Instant at) {
        return openNowCache.isOpen(i, at);
    }

    private void setFilterValues(int i) {
        PlaceCard card = places[i].card();
        logRatings[i] = DistanceBound.logRating(card.bayesian());
        categoryBits[i] = CategoryBits.of(Categories.withAncestors(card.categories()));
        ratingTenths[i] = (byte) card.rating().displayedTenths();
        idHashes[i] = card.id().hashCode();
    }

    private void setOffsets(int i, EarthVector position) {
        offsets[3 * i] = (float) (position.x() - centre.x());
        offsets[3 * i + 1] = (float) (position.y() - centre.y());
        offsets[3 * i + 2] = (float) (position.z() - centre.z());
    }

    private static boolean hasSameIdPointAndTerms(PlaceCard one, PlaceCard other) {
        return one.id().equals(other.id()) && one.point().equals(other.point()) && PlaceTerms.areSame(one, other);
    }

    private static double span(List<BlockEntry> places, ToDoubleFunction<BlockEntry> degrees) {
        DoubleSummaryStatistics all = places.stream().mapToDouble(degrees).summaryStatistics();
        return all.getMax() - all.getMin();
    }
}
