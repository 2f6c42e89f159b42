package org.vicinity.search.understanding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.vicinity.places.GeoPoint;
import org.vicinity.search.gazetteer.Gazetteer;
import org.vicinity.search.gazetteer.Gazetteer.Freshness;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.search.rules.TextQuery;
import org.vicinity.vocabulary.WordRole;

/** Finds the words of a text that name a location. */
record LocationPhraseFinder(Gazetteer gazetteer, TrialSearches trials, QueryReading reading) {

    private static final int MAX_SEGMENTS = 5;
    private static final int MAX_LOOKUPS = 8;

    private static final String TOWN = "town";

    /** @param words the name, and the word that brings it in, if there is one */
    private record Candidate(WordRange name, WordRange words, boolean near) {}

    /** A location after a word such as "in" or "near": one nearby, or else a business, or else one anywhere. */
    Optional<LocationPhrase> findIntroduced() {
        List<Candidate> candidates = introduced();
        return first(candidates, candidate -> nearby(candidate, Freshness.CURRENT))
                .or(() -> candidates.stream()
                        .filter(this::isAllOfAName)
                        .findFirst()
                        .flatMap(candidate -> anywhere(candidate, true).or(() -> business(candidate))));
    }

    /**
     * A nearby location that accounts for every unknown word beside a kind of place: "pizza Marienplatz". Most such
     * texts are a place's name, and then the gazetteer is not asked.
     */
    Optional<LocationPhrase> findBesideCategory() {
        List<Candidate> candidates = besideCategory();
        return candidates.isEmpty() || trials.firstMatches(reading).stream().anyMatch(reading::isFullNameOf)
                ? Optional.empty()
                : first(candidates, candidate -> nearby(candidate, Freshness.REMEMBERED));
    }

    /** For a text that found nothing: a nearby location at either end of it, or a town anywhere. */
    Optional<LocationPhrase> findAtEitherEnd() {
        List<QuerySegment> segments = reading.segments();
        List<Candidate> candidates = new ArrayList<>();
        for (int length = Math.min(MAX_SEGMENTS, segments.size()); length > 0; length--) {
            bare(segments.size() - length, segments.size() - 1).ifPresent(candidates::add);
            bare(0, length - 1).ifPresent(candidates::add);
        }
        return first(candidates, candidate -> nearby(candidate, Freshness.CURRENT))
                .or(() -> first(besideCategory().stream().limit(1).toList(), candidate -> anywhere(candidate, false)));
    }

    /** The whole text as a town anywhere. */
    Optional<LocationPhrase> findAsWhole() {
        return reading.segments().size() > MAX_SEGMENTS
                ? Optional.empty()
                : anywhere(new Candidate(reading.wholeText(), reading.wholeText(), false), false);
    }

    private List<Candidate> introduced() {
        List<QuerySegment> segments = reading.segments();
        List<Candidate> candidates = new ArrayList<>();
        for (int i = 0; i < segments.size(); i++) {
            QuerySegment marker = segments.get(i);
            boolean near = marker.is(WordRole.NEAR) || marker.is(WordRole.NEAR_AFTER);
            if (marker.is(WordRole.IN) || marker.is(WordRole.NEAR)) {
                addBeside(i, 1, near, candidates);
            }
            // "Nearby" stands after a name in many languages, and alone it means near me.
            if (marker.is(WordRole.IN_AFTER) || marker.is(WordRole.NEAR_AFTER)) {
                addBeside(i, -1, near, candidates);
            }
        }
        candidates.sort(Comparator.comparingInt(candidate -> -candidate.name.size()));
        return candidates;
    }

    /** Every run of segments that starts beside the marker, or beside the fillers that follow it. */
    private void addBeside(int marker, int step, boolean near, List<Candidate> candidates) {
        List<QuerySegment> segments = reading.segments();
        int start = marker + step;
        while (start >= 0
                && start < segments.size()
                && segments.get(start).isAsking()
                && segments.get(start).is(WordRole.FILLER)) {
            start += step;
        }
        for (int end = start; end >= 0 && end < segments.size() && Math.abs(end - start) < MAX_SEGMENTS; end += step) {
            if (!segments.get(end).isAsking()) {
                // "Good" in "on Good Street" and "La" in "near La Scala" belong to the name.
                for (int from : new LinkedHashSet<>(List.of(start, marker + step))) {
                    WordRange name =
                            segments.get(from).words().through(segments.get(end).words());
                    candidates.add(new Candidate(
                            name, name.through(segments.get(marker).words()), near));
                }
            }
        }
    }

    /** The unknown words with a known neighbour on either side, such as the "Market" of "Market Street", and alone. */
    private List<Candidate> besideCategory() {
        List<QuerySegment> segments = reading.segments();
        int[] names = IntStream.range(0, segments.size())
                .filter(i -> segments.get(i).isUnknown())
                .toArray();
        if (names.length == 0) {
            names = IntStream.range(0, segments.size())
                    .filter(i -> segments.get(i).guessed())
                    .toArray();
        }
        if (names.length == 0 || names[names.length - 1] - names[0] >= MAX_SEGMENTS) {
            return List.of();
        }
        int first = names[0];
        int last = names[names.length - 1];
        return Stream.of(bare(first, last), bare(first, last + 1), bare(first - 1, last), bare(first - 1, last + 1))
                .flatMap(Optional::stream)
                .filter(candidate -> segments.stream()
                        .anyMatch(other ->
                                other.meaning().isSubject() && !other.words().overlaps(candidate.name)))
                .sorted(Comparator.comparingInt(candidate -> -candidate.name.size()))
                .toList();
    }

    private Optional<Candidate> bare(int first, int last) {
        List<QuerySegment> segments = reading.segments();
        if (first < 0
                || last >= segments.size()
                || segments.get(first).isAsking()
                || segments.get(last).isAsking()) {
            return Optional.empty();
        }
        WordRange name = segments.get(first).words().through(segments.get(last).words());
        return Optional.of(new Candidate(name, name, false));
    }

    /** Whether it has no word of asking, and cuts no run of unknown words in two. */
    private boolean isAllOfAName(Candidate candidate) {
        WordRange words = candidate.words;
        return reading.segments().stream()
                .noneMatch(segment -> segment.words().overlaps(candidate.name)
                        ? segment.isAsking()
                        : segment.isUnknown()
                                && (words.until() == candidate.name.until()
                                        ? segment.words().from() == words.until()
                                        : segment.words().until() == words.from()));
    }

    private Optional<LocationPhrase> nearby(Candidate candidate, Freshness freshness) {
        return gazetteer
                .findNearby(reading.original(candidate.name), reading.options().languages(), trials.area(), freshness)
                .map(area -> phrase(candidate, area));
    }

    /** Words that are not brought in as a location move the search only if they are a town. */
    private Optional<LocationPhrase> anywhere(Candidate candidate, boolean introduced) {
        boolean mayBeName =
                reading.segments().stream().anyMatch(each -> each.words().overlaps(candidate.name) && each.mayBeName());
        if (!mayBeName || !(trials.mayMove() || introduced)) {
            return Optional.empty();
        }
        String name = reading.original(candidate.name);
        List<String> languages = reading.options().languages();
        GeoPoint near = trials.area().centre();
        Optional<NamedArea> found = introduced
                ? gazetteer
                        .find(name, languages, near)
                        .filter(area -> area.kind().equals(TOWN)
                                || candidate.name.size() > 1
                                || trials.area().contains(area.centre()))
                : gazetteer.findTown(name, languages, near);
        return found.map(area -> phrase(candidate, area));
    }

    /** "Near the Tin Lantern", or "near the station": the best match of those words is the landmark. */
    private Optional<LocationPhrase> business(Candidate candidate) {
        if (!candidate.near) {
            return Optional.empty();
        }
        QueryReading name = reading.retyped(reading.original(candidate.name));
        TextQuery query = name.has(QueryPart.Kind.WORDS) ? TextQueryBuilder.nameOnly(name.text()) : name.textQuery();
        return Optional.ofNullable(query)
                .flatMap(trials::findBest)
                .map(place -> phrase(candidate, gazetteer.landmarkAt(place.name(), place.point())));
    }

    private static LocationPhrase phrase(Candidate candidate, NamedArea area) {
        return LocationPhrase.of(candidate.words, area, candidate.near);
    }

    private static Optional<LocationPhrase> first(
            List<Candidate> candidates, Function<Candidate, Optional<LocationPhrase>> lookup) {
        for (Candidate candidate :
                candidates.stream().distinct().limit(MAX_LOOKUPS).toList()) {
            Optional<LocationPhrase> found = lookup.apply(candidate);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }
}
