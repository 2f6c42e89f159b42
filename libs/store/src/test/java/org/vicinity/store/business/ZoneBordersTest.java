package org.vicinity.store.business;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.iakovlev.timeshape.TimeZoneEngine;
import org.junit.jupiter.api.Test;
import org.vicinity.places.GeoPoint;

class ZoneBordersTest {

    @Test
    void everyPointGetsTheZoneThatTimeshapeGivesIt() {
        Random random = new Random(6);
        List<GeoPoint> points = new ArrayList<>(List.of(new GeoPoint(-16.8, 180), new GeoPoint(-16.8, -180)));
        // Baarle's enclaves, the Hopi and Navajo lands, Basel, and the overlaps of Xinjiang and the West Bank.
        double[][] intricate = {
            {51.44, 4.93, 0.02}, {36, -110.6, 1}, {47.57, 7.59, 0.05}, {41, 85, 5}, {31.9, 35.2, 0.3}
        };
        for (double[] around : intricate) {
            for (int i = 0; i < 60; i++) {
                points.add(new GeoPoint(
                        around[0] + random.nextDouble(-1, 1) * around[2],
                        around[1] + random.nextDouble(-1, 1) * around[2]));
            }
        }
        for (int i = 0; i < 1500; i++) {
            points.add(new GeoPoint(random.nextDouble(-90, 90), random.nextDouble(-180, 180)));
        }
        TimeZoneEngine reference = TimeZoneEngine.initialize();
        ZoneBorders borders = new ZoneBorders();

        assertThat(points)
                .allSatisfy(
                        point -> assertThat(borders.find(point)).isEqualTo(reference.query(point.lat(), point.lng())));
    }
}
