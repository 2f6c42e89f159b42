package org.vicinity.bench.phase;

import java.util.List;
import java.util.random.RandomGenerator;
import org.vicinity.bench.check.Samples;
import org.vicinity.bench.check.Shown;
import org.vicinity.bench.load.Call;
import org.vicinity.bench.world.Demand;
import org.vicinity.bench.world.Ids;
import org.vicinity.bench.world.Question;

/** Turns demand into requests to the gateway, some of which keep their answers for the check. For one thread at a time. */
public record Traffic(Demand demand, Samples samples, RandomGenerator random) {
    static final String PAGE = "page";
    static final List<String> OTHER_SEARCHES = List.of("viewport", "text", "autocomplete");

    private static final Call EMPTY = Call.get("empty", "/v1/ping", "");
    private static final Call ONE_PAGE = Call.get("one_page", pathOf(0), "");

    Call empty() {
        return EMPTY;
    }

    Call onePage() {
        return ONE_PAGE;
    }

    Call selective() {
        return search("selective", demand.selective(), "");
    }

    Call uncached() {
        return search("uncached", demand.selective(), "Cache-Control: no-cache\r\n");
    }

    Call wide() {
        return search("wide", demand.wide(), "");
    }

    Call viewport() {
        return search("viewport", demand.viewport(), "");
    }

    Call page() {
        return page(demand.page());
    }

    Call page(int place) {
        Call call = Call.get(PAGE, pathOf(place), "");
        return samples.wants(PAGE) ? call.readBy(reply -> samples.keepPage(place, reply)) : call;
    }

    /** One search to two pages. One search in five is wide. */
    Call mixed() {
        return random.nextInt(3) == 0 ? search() : page();
    }

    /** The same, but each of the other kinds takes the place of one search in twenty. */
    Call mixedWithOthers() {
        return random.nextInt(60) < OTHER_SEARCHES.size() ? other() : random.nextInt(57) < 17 ? search() : page();
    }

    Call search() {
        return random.nextInt(5) == 0 ? wide() : selective();
    }

    Call other() {
        return switch (random.nextInt(OTHER_SEARCHES.size())) {
            case 0 -> viewport();
            case 1 -> Call.get("text", demand.textPath(), "");
            default -> Call.get("autocomplete", demand.autocompletePath(), "");
        };
    }

    static String pathOf(int place) {
        return "/v1/businesses/" + Ids.ofPlace(place);
    }

    private Call search(String kind, Question question, String headers) {
        Call call = Call.get(kind, question.path(), headers);
        return samples.wants(kind)
                ? call.readBy(reply ->
                        samples.keepSearch(kind, question, reply, Samples.EXACT_M, () -> Shown.inSearch(reply.json())))
                : call;
    }
}
