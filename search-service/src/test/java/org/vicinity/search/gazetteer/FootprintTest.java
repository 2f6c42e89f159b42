package org.vicinity.search.gazetteer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Point;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.vicinity.places.GeoPoint;

class FootprintTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LINESTRING (20 60, 20.01 60.001, 20.012 60.01)                             | 40
            MULTIPOINT ((20 60), (20.004 60.001))                                      | 640
            POLYGON ((20 60, 20.02 60, 20.02 60.01, 20.01 60.002, 20 60.01, 20 60))    | 0""")
    void thePolygonsForTheIndexLieOutsideAndInsideWhatItReaches(String shape, int reachM) throws ParseException {
        Footprint footprint = new Footprint(new GeoPoint(60, 20), shape);
        Geometry outer =
                new WKTReader().read(footprint.findPolygon(reachM, true).orElseThrow());
        Geometry inner =
                new WKTReader().read(footprint.findPolygon(reachM, false).orElseThrow());
        Random random = new Random(1);
        int reached = 0;
        int certain = 0;
        for (int i = 0; i < 3000; i++) {
            GeoPoint point = new GeoPoint(59.998 + random.nextDouble() * 0.014, 19.995 + random.nextDouble() * 0.03);
            Point at = outer.getFactory().createPoint(new Coordinate(point.lng(), point.lat()));
            if (footprint.isWithin(point, reachM)) {
                assertThat(outer.contains(at) && footprint.extent(reachM).contains(point))
                        .isTrue();
                reached++;
                certain += inner.contains(at) ? 1 : 0;
            } else {
                assertThat(inner.contains(at)).isFalse();
            }
        }
        assertThat(certain).isGreaterThan(reached / 2);
    }
}
