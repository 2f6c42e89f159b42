package org.vicinity.search;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;
import org.vicinity.activity.Recorder;
import org.vicinity.chassis.api.Cursors;
import org.vicinity.chassis.api.PublicApi;
import org.vicinity.chassis.api.Visits;
import org.vicinity.searchindex.PlaceIndex;

@SpringBootApplication(proxyBeanMethods = false)
@Import({PublicApi.class, Cursors.class, PlaceIndex.class, Visits.class, Recorder.class})
public class SearchService {

    public static void main(String[] args) {
        SpringApplication.run(SearchService.class, args);
    }
}
