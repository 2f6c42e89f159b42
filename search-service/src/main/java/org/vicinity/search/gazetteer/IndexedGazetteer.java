package org.vicinity.search.gazetteer;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.errors.UnavailableException;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import org.vicinity.search.gazetteer.LocationSource.Likeness;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.search.rules.SearchArea;
import org.vicinity.searchindex.AddressTerms;
import org.vicinity.searchindex.LocationName;

/** The gazetteer of the imported locations and of the places' addresses. */
@Component
public final class IndexedGazetteer implements Gazetteer, AutoCloseable {
    private static final int BUSINESS_RADIUS_M = 50;
    private static final int MAX_CACHED_POINTS = 300_000;
    private static final int MAX_CACHED_TEXTS = 5000;
    private static final double SAME_NAME_M = 40_000;
    private static final Pattern ID = Pattern.compile("([\\w.-]+)(?:" + LocationArea.MARGIN_SEPARATOR + "(\\d{1,6}))?");

    private final ExecutorService background = Executors.newSingleThreadExecutor();
    private final RefreshPolicy policy = new RefreshPolicy(System::nanoTime, background);
    private final LocationSource source;
    private final LocationTiles tiles;
    private final LocationFinder finder;
    private final LocationSuggester suggester;
    private final VersionedCache<String, Optional<LocationArea>> areas;
    private final VersionedCache<Lookup, Optional<String>> idsByText;

    private final Cache<Typed, List<LocationSuggestion>> busySuggestions = Caffeine.newBuilder()
            .maximumSize(MAX_CACHED_TEXTS)
            .expireAfterWrite(Duration.ofSeconds(5))
            .build();

    private record Typed(String text, @Nullable GeoPoint near, int limit) {}

    private record Lookup(
            String text, List<String> languages, @Nullable GeoPoint near, boolean onlyTown) {}

    IndexedGazetteer(LocationSource source) {
        this.source = source;
        tiles = new LocationTiles(source, policy);
        finder = new LocationFinder(source, tiles);
        suggester = new LocationSuggester(source, tiles, finder);
        areas = new VersionedCache<>(
                policy,
                MAX_CACHED_POINTS,
                area -> 20 + area.map(LocationArea::size).orElse(0),
                this::versionOf,
                id -> load(id).map(LocationArea::new));
        idsByText = new VersionedCache<>(
                policy,
                MAX_CACHED_TEXTS * 10L,
                any -> 0,
                any -> Long.toString(policy.now()),
                lookup -> (lookup.onlyTown()
                                ? finder.findTown(lookup.text(), lookup.languages(), lookup.near())
                                : finder.find(lookup.text(), lookup.languages(), lookup.near()))
                        .map(GazetteerEntry::id));
    }

    @Override
    public Optional<NamedArea> findNearby(String name, List<String> languages, SearchArea area, Freshness freshness) {
        policy.countLookup();
        try {
            return finder.findNearby(name, languages, area, freshness).flatMap(entry -> areas.get(entry.id()));
        } catch (UnavailableException e) {
            // The cell cache may still answer the search, with the name as ordinary words.
            return Optional.empty();
        }
    }

    @Override
    public Optional<NamedArea> find(String text, List<String> languages, @Nullable GeoPoint near) {
        policy.countLookup();
        return idsByText.get(new Lookup(text, languages, rounded(near), false)).flatMap(areas::get);
    }

    @Override
    public Optional<NamedArea> findTown(String text, List<String> languages, GeoPoint near) {
        policy.countLookup();
        return idsByText.get(new Lookup(text, languages, rounded(near), true)).flatMap(areas::get);
    }

    @Override
    public NamedArea landmarkAt(String name, GeoPoint point) {
        return new LocationArea(AddressedEntries.landmark(name, point, BUSINESS_RADIUS_M));
    }

    @Override
    public Optional<NamedArea> findById(String id) {
        policy.countLookup();
        Matcher parts = ID.matcher(id);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int marginM = parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        return areas.get(parts.group(1)).map(area -> area.withMargin(marginM));
    }

    @Override
    public List<String> languagesAt(GeoPoint point) {
        policy.countLookup();
        try {
            return tiles.languagesAt(point);
        } catch (UnavailableException e) {
            return List.of();
        }
    }

    /**
     * The locations that the text may be the start of, the likeliest first.
     *
     * @param busy whether to answer from memory, with the towns of addresses and what is near the point
     */
    public List<LocationSuggestion> suggest(String text, @Nullable GeoPoint near, int limit, boolean busy) {
        policy.countLookup();
        return busy
                ? busySuggestions.get(
                        new Typed(text, rounded(near), limit),
                        typed -> suggester.suggest(text, typed.near(), limit, true))
                : suggester.suggest(text, rounded(near), limit, false);
    }

    public List<LocationSuggestion> largestTowns(int limit) {
        return suggester.largestTowns(limit);
    }

    @Override
    public void close() {
        background.shutdownNow();
    }

    /** To about 2 km, so that neighbours share what is cached. */
    private static @Nullable GeoPoint rounded(@Nullable GeoPoint point) {
        return point == null ? null : new GeoPoint(Math.rint(point.lat() * 50) / 50, Math.rint(point.lng() * 50) / 50);
    }

    /** An imported location is read again every minute, since a town without a boundary follows its addresses too. */
    private String versionOf(String id) {
        return AddressedEntries.isAddressed(id)
                ? AddressedEntries.parse(id)
                        .filter(entry -> entry.kind() != LocationKind.LANDMARK)
                        .map(entry -> tiles.addressVersion(entry.centre()))
                        .orElse("")
                : tiles.importedVersion() + " " + TimeUnit.NANOSECONDS.toMinutes(policy.now());
    }

    private Optional<GazetteerEntry> load(String id) {
        return AddressedEntries.isAddressed(id)
                ? AddressedEntries.parse(id).flatMap(this::findAddressed)
                : source.findImported(id).map(this::widenedToAddresses);
    }

    /** A town's population says little of how far it sprawls. */
    private GazetteerEntry widenedToAddresses(GazetteerEntry entry) {
        if (entry.kind() != LocationKind.TOWN || entry.shape() != null) {
            return entry;
        }
        Extent extent = source.addressedTownsBeginningWith(entry.name()).stream()
                .filter(town -> LocationMatch.isSame(entry, town))
                .map(GazetteerEntry::extent)
                .reduce(entry.extent(), Extent::union);
        return new GazetteerEntry(
                entry.id(),
                entry.kind(),
                entry.name(),
                entry.otherNames(),
                entry.within(),
                entry.weight(),
                entry.centre(),
                extent,
                entry.radiusM(),
                null);
    }

    /** A tile knows only its own part of a town or street, so the whole is read by name. */
    private Optional<GazetteerEntry> findAddressed(GazetteerEntry part) {
        Extent around = Extent.around(part.centre(), SAME_NAME_M);
        String key = LocationName.of(part.name()).key();
        List<GazetteerEntry> namesakes = switch (part.kind()) {
            case LANDMARK, NEIGHBOURHOOD ->
                List.of(AddressedEntries.landmark(part.name(), part.centre(), BUSINESS_RADIUS_M));
            case TOWN -> source.addressedTownsBeginningWith(part.name());
            case STREET -> source.addressedLike(part.kind(), key, Likeness.EQUAL, around);
            case POSTCODE ->
                source.addressedLike(part.kind(), AddressTerms.postcodeKey(part.name()), Likeness.EQUAL, around);
        };
        return namesakes.stream()
                .filter(entry -> entry.extent().intersects(around)
                        && LocationName.of(entry.name()).key().equals(key))
                .min(Comparator.comparingDouble(
                                (GazetteerEntry entry) -> entry.extent().metresTo(part.centre()))
                        .thenComparingDouble(entry -> entry.centre().metresTo(part.centre())));
    }
}
