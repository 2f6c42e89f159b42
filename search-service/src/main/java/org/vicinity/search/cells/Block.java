package org.vicinity.search.cells;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.vicinity.hours.Schedule;
import org.vicinity.places.Categories;
import org.vicinity.search.rules.Candidate;
import org.vicinity.searchindex.Card;

/**
 * A few hundred neighbours, best rated first. What rules a place out lies in flat arrays, so that a search passes over
 * most of them without touching their cards. Immutable.
 */
final class Block {
    static final int MOST_PLACES = 256;

    private final Candidate[] places;
    private final Vector centre;
    private final double radiusM;
    private final long bytes;

    /** Three for each place, from the centre. */
    private final float[] offsets;

    private final float[] merits;
    private final long[] traits;
    private final byte[] ratingTenths;
    private final int[] idHashes;
    private final @Nullable Schedule[] schedules;

    private final Lexicon terms;
    private final Lexicon wholeNames;

    private Block(List<Entry> neighbours) {
        List<Entry> sorted = neighbours.stream()
                .sorted(Comparator.comparingDouble(place -> -place.card().bayesian()))
                .toList();
        places = sorted.stream().map(Entry::place).toArray(Candidate[]::new);
        terms = new Lexicon(sorted.stream().map(Entry::terms).toList());
        wholeNames = new Lexicon(sorted.stream().map(Entry::wholeNames).toList());
        offsets = new float[3 * places.length];
        merits = new float[places.length];
        traits = new long[places.length];
        ratingTenths = new byte[places.length];
        idHashes = new int[places.length];
        schedules = new Schedule[places.length];
        Vector[] positions = new Vector[places.length];
        double[] sum = new double[3];
        long weight = 0;
        for (int i = 0; i < places.length; i++) {
            Card card = places[i].card();
            positions[i] = Vector.of(card.point());
            sum[0] += positions[i].x();
            sum[1] += positions[i].y();
            sum[2] += positions[i].z();
            merits[i] = Reach.merit(card.bayesian());
            traits[i] = Traits.of(Categories.withAncestors(card.categories()));
            ratingTenths[i] = (byte) card.rating().displayedTenths();
            idHashes[i] = card.id().hashCode();
            schedules[i] = places[i].schedule();
            weight += sorted.get(i).bytes();
        }
        bytes = weight;
        centre = new Vector(sum[0] / places.length, sum[1] / places.length, sum[2] / places.length);
        double farthestM = 0;
        for (int i = 0; i < places.length; i++) {
            offsets[3 * i] = (float) (positions[i].x() - centre.x());
            offsets[3 * i + 1] = (float) (positions[i].y() - centre.y());
            offsets[3 * i + 2] = (float) (positions[i].z() - centre.z());
            farthestM = Math.max(farthestM, centre.metresTo(positions[i]));
        }
        radiusM = farthestM;
    }

    /** Halves the places across their longer side until each part fits. */
    static List<Block> of(List<Entry> places) {
        if (places.size() <= MOST_PLACES) {
            return places.isEmpty() ? List.of() : List.of(new Block(places));
        }
        ToDoubleFunction<Entry> lat = place -> place.card().point().lat();
        ToDoubleFunction<Entry> lng = place -> place.card().point().lng();
        double narrowing = Math.cos(Math.toRadians(lat.applyAsDouble(places.get(0))));
        List<Entry> sorted = new ArrayList<>(places);
        sorted.sort(Comparator.comparingDouble(span(places, lat) > span(places, lng) * narrowing ? lat : lng));
        List<Block> blocks = new ArrayList<>(of(sorted.subList(0, sorted.size() / 2)));
        blocks.addAll(of(sorted.subList(sorted.size() / 2, sorted.size())));
        return blocks;
    }

    List<Entry> entries() {
        long[][] itsTerms = terms.byPlace(places.length);
        long[][] itsWholeNames = wholeNames.byPlace(places.length);
        return IntStream.range(0, places.length)
                .mapToObj(i -> new Entry(places[i], itsTerms[i], itsWholeNames[i]))
                .toList();
    }

    long bytes() {
        return bytes;
    }

    double centreDistanceM(Vector from) {
        return centre.metresTo(from);
    }

    double leastDistanceM(Vector from) {
        return centreDistanceM(from) - radiusM;
    }

    double leastDistanceM(int i, Vector from) {
        double dx = offsets[3 * i] + centre.x() - from.x();
        double dy = offsets[3 * i + 1] + centre.y() - from.y();
        double dz = offsets[3 * i + 2] + centre.z() - from.z();
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    boolean holdsAny(Ids ids) {
        for (int i = 0; i < idHashes.length; i++) {
            if (ids.mayHold(idHashes[i]) && ids.holds(places[i].card().id())) {
                return true;
            }
        }
        return false;
    }

    Lexicon terms() {
        return terms;
    }

    Lexicon wholeNames() {
        return wholeNames;
    }

    int size() {
        return places.length;
    }

    Candidate place(int i) {
        return places[i];
    }

    float merit(int i) {
        return merits[i];
    }

    long traits(int i) {
        return traits[i];
    }

    int ratingTenths(int i) {
        return ratingTenths[i];
    }

    @Nullable
    Schedule schedule(int i) {
        return schedules[i];
    }

    private static double span(List<Entry> places, ToDoubleFunction<Entry> degrees) {
        DoubleSummaryStatistics all = places.stream().mapToDouble(degrees).summaryStatistics();
        return all.getMax() - all.getMin();
    }
}
