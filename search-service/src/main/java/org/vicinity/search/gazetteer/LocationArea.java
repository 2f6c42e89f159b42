package org.vicinity.search.gazetteer;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;
import org.vicinity.places.Address;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.GazetteerEntry.Extent;
import org.vicinity.places.GeoPoint;
import org.vicinity.places.LocationKind;
import org.vicinity.search.rules.BoxArea;
import org.vicinity.search.rules.NamedArea;
import org.vicinity.searchindex.AddressTerms;
import org.vicinity.searchindex.LocationName;
import org.vicinity.searchindex.PlaceCard;
import org.vicinity.searchindex.PlaceDocument;
import org.vicinity.searchindex.TownName;
import org.vicinity.searchindex.TownTerms;
import org.vicinity.searchindex.text.IndexTerms;

/** Decides which places are in a location: those whose address names it, and those that its shape reaches. */
final class LocationArea implements NamedArea {
    static final char MARGIN_SEPARATOR = '~';

    private static final int STREET_REACH_M = 40;
    private static final int LANDMARK_REACH_M = 25;

    /** How far beyond what is known of a location an address may still mean it, and not a namesake. */
    private static final int TOWN_ADDRESS_REACH_M = 5000;

    private static final int ADDRESS_REACH_M = 500;

    private final GazetteerEntry entry;
    private final Footprint footprint;
    private final int marginM;
    private final Set<String> keys;
    private final Extent addressExtent;
    private final Extent shapeExtent;
    private final GeoPoint centre;
    private final BoxArea box;
    private final LoadingCache<Integer, LocationArea> widened =
            Caffeine.newBuilder().maximumSize(4).build(this::widenedTo);
    private final SingletonSupplier<Optional<String>> outer = SingletonSupplier.of(() -> findPolygon(true));
    private final SingletonSupplier<Optional<String>> inner = SingletonSupplier.of(() -> findPolygon(false));

    LocationArea(GazetteerEntry entry) {
        this(entry, new Footprint(entry.centre(), entry.shape()), 0);
    }

    private LocationArea(GazetteerEntry entry, Footprint footprint, int marginM) {
        this.entry = entry;
        this.footprint = footprint;
        this.marginM = marginM;
        keys = addressKeys(entry, footprint.isArea());
        addressExtent =
                entry.extent().widened(entry.kind() == LocationKind.TOWN ? TOWN_ADDRESS_REACH_M : ADDRESS_REACH_M);
        shapeExtent = footprint.extent(reachM());
        Extent all = keys.isEmpty() ? shapeExtent : addressExtent.union(shapeExtent);
        centre = entry.centre();
        box = new BoxArea(all.south(), all.west(), all.north(), all.east());
    }

    private LocationArea(LocationArea area, GeoPoint centre, BoxArea box) {
        entry = area.entry;
        footprint = area.footprint;
        marginM = area.marginM;
        keys = area.keys;
        addressExtent = area.addressExtent;
        shapeExtent = area.shapeExtent;
        this.centre = centre;
        this.box = box;
    }

    @Override
    public String id() {
        return marginM == 0 ? entry.id() : entry.id() + MARGIN_SEPARATOR + marginM;
    }

    @Override
    public String name() {
        return entry.name();
    }

    @Override
    public String kind() {
        return entry.kind().id();
    }

    @Override
    public GeoPoint centre() {
        return centre;
    }

    @Override
    public BoxArea box() {
        return box;
    }

    @Override
    public boolean contains(PlaceCard place) {
        GeoPoint point = place.point();
        if (!box.contains(point)) {
            return false;
        }
        String key = keys.isEmpty() ? "" : keyOf(place.address());
        if (keys.contains(key) && addressExtent.contains(point)) {
            return true;
        }
        return (!yieldsToAddresses() || key.isEmpty() || isPartOfTown(place.address()))
                && shapeExtent.contains(point)
                && footprint.isWithin(point, reachM());
    }

    @Override
    public NamedArea withMargin(int metres) {
        return metres <= 0 ? this : widened.get(marginM + metres);
    }

    @Override
    public NamedArea pinnedTo(GeoPoint centre, BoxArea box) {
        return centre.equals(this.centre) && box.equals(this.box) ? this : new LocationArea(this, centre, box);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof LocationArea area
                && area.marginM == marginM
                && area.centre.equals(centre)
                && area.box.equals(box)
                && area.entry.equals(entry);
    }

    @Override
    public int hashCode() {
        return entry.id().hashCode() + marginM;
    }

    GazetteerEntry entry() {
        return entry;
    }

    int size() {
        return footprint.size() + keys.size();
    }

    /** The values of {@link #addressField} that name it. Empty if addresses do not count. */
    Set<String> keys() {
        return keys;
    }

    String addressField() {
        return switch (entry.kind()) {
            case STREET, LANDMARK -> PlaceDocument.STREET_KEY;
            case POSTCODE -> PlaceDocument.POSTCODE_KEY;
            case TOWN, NEIGHBOURHOOD -> PlaceDocument.TOWN;
        };
    }

    Extent addressExtent() {
        return addressExtent;
    }

    Extent shapeExtent() {
        return shapeExtent;
    }

    Optional<String> findOuterPolygon() {
        return outer.obtain();
    }

    Optional<String> findInnerPolygon() {
        return inner.obtain();
    }

    /** Whether a place that the shape reaches is left out if its address names another location of this kind. */
    boolean yieldsToAddresses() {
        return marginM == 0
                && switch (entry.kind()) {
                    case STREET, POSTCODE -> true;
                    case TOWN -> !footprint.isArea();
                    case NEIGHBOURHOOD, LANDMARK -> false;
                };
    }

    private double reachM() {
        int own = switch (entry.kind()) {
            case STREET -> STREET_REACH_M;
            case LANDMARK -> entry.shape() == null ? entry.radiusM() : LANDMARK_REACH_M;
            case TOWN, NEIGHBOURHOOD, POSTCODE -> entry.radiusM();
        };
        return own + marginM;
    }

    private boolean isPartOfTown(Address address) {
        return entry.kind() == LocationKind.TOWN
                && address.locality() != null
                && GazetteerEntry.isDistrictName(address.locality())
                && !GazetteerEntry.isDistrictName(entry.name());
    }

    private String keyOf(Address address) {
        return switch (entry.kind()) {
            case STREET, LANDMARK -> AddressTerms.streetKey(address);
            case POSTCODE -> AddressTerms.postcodeKey(address.postcode());
            case TOWN, NEIGHBOURHOOD ->
                address.locality() == null
                        ? ""
                        : TownTerms.of(TownName.of(address)).whole();
        };
    }

    private LocationArea widenedTo(int metres) {
        return new LocationArea(entry, footprint, metres);
    }

    private Optional<String> findPolygon(boolean enclosing) {
        return footprint.findPolygon(reachM(), enclosing);
    }

    private static Set<String> addressKeys(GazetteerEntry entry, boolean hasOutline) {
        Stream<String> names = entry.names().stream();
        Stream<String> keys = switch (entry.kind()) {
            case STREET ->
                names.flatMap(name -> LocationName.spellingsOf(name).stream())
                        .flatMap(name -> Stream.of(name.key(), name.base() + " "));
            // A square or a mall is an address too.
            case LANDMARK -> Stream.of(LocationName.of(entry.name()).key());
            case POSTCODE -> names.map(AddressTerms::postcodeKey);
            case TOWN, NEIGHBOURHOOD -> hasOutline ? Stream.empty() : names.map(IndexTerms::wholeName);
        };
        return keys.filter(key -> !key.isBlank()).collect(Collectors.toUnmodifiableSet());
    }
}
