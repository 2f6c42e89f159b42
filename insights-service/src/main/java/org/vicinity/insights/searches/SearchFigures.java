package org.vicinity.insights.searches;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.vicinity.activity.Action;
import org.vicinity.activity.search.SearchPack;
import org.vicinity.insights.counting.Tally;

/** Has the sink hand over the searches, and the views that they led to. */
@Configuration(proxyBeanMethods = false)
class SearchFigures {
    @Bean
    Tally<SearchPack> searchPacks(TopPublisher publisher) {
        return new Tally<>(SearchPack.FORMAT, new PackLedger(publisher));
    }

    @Bean
    Tally<Action> viewsByTerm() {
        return new Tally<>(Action.FORMAT, new ViewLedger());
    }
}
