package org.vicinity.business.merge;

import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.business.page.BusinessPages;
import org.vicinity.chassis.Rounds;
import org.vicinity.store.merge.MergeRuns;

@Component
final class MergeWorker {
    private final MergeRuns runs;
    private final BusinessPages pages;

    MergeWorker(MergeRuns runs, BusinessPages pages) {
        this.runs = runs;
        this.pages = pages;
    }

    @Scheduled(fixedDelay = 200)
    void carryOn() {
        Rounds.run(() -> Stream.generate(runs::claim)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .forEach(merge -> Rounds.run(() -> {
                    runs.carryOut(merge);
                    Stream.of(merge.loser(), merge.survivor()).forEach(pages::refresh);
                })));
    }
}
