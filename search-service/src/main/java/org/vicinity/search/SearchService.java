package org.vicinity.search;

import java.util.List;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.vicinity.activity.ActivityRecorder;
import org.vicinity.chassis.api.ApiConfiguration;
import org.vicinity.chassis.api.CursorCodec;
import org.vicinity.chassis.api.SignedClientInfoVerifier;
import org.vicinity.hours.OpeningHours;
import org.vicinity.search.understanding.QueryReading;
import org.vicinity.search.understanding.Vocabulary;
import org.vicinity.searchindex.PlaceIndex;
import org.vicinity.searchindex.text.IndexTerms;
import org.vicinity.searchindex.text.TypedText;

@SpringBootApplication(proxyBeanMethods = false)
@Import({
    ApiConfiguration.class,
    CursorCodec.class,
    PlaceIndex.class,
    SignedClientInfoVerifier.class,
    ActivityRecorder.class
})
public class SearchService {

    public static void main(String[] args) {
        SpringApplication.run(SearchService.class, args);
    }

    /**
     * Runs before the port opens. The transliteration rules for names take as long to load as the holiday calendars.
     */
    @Bean
    InitializingBean prepareRules(Vocabulary vocabulary) {
        return () -> {
            OpeningHours.warmUp();
            IndexTerms.ofName("Café Чайка");
            QueryReading.of(vocabulary, "7 cheap cafés", List.of());
            TypedText.of("寿司を");
            TypedText.of("药店");
        };
    }
}
