package org.vicinity.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Formats the report's main figures for a terminal. */
record ReportSummary(List<RatioTarget.Result> results, JsonNode report) {
    /** A line template for each section of the report. Each pair of braces holds a JSON pointer into that section. */
    private static final Map<String, String> TARGET_TEMPLATES = Map.of(
            "fleet",
            "ready in {/ready_seconds} s, idle in {/idle_pss_mb} MiB",
            "import",
            "{/ratio} times a raw COPY of {/raw_copy_seconds} s and a raw _bulk of {/raw_bulk_seconds} s",
            "growth",
            "median latency times {/median_ratios/selective} cached, {/median_ratios/uncached} uncached",
            "many_reviews",
            "50,000 over 50: opening {/median_ratios/open}, paging {/median_ratios/page_newest},"
                    + " reviewing {/median_ratios/review}",
            "other_searches",
            "p99 in ms: viewport {/kinds/viewport/p99_ms}, text {/kinds/text/p99_ms},"
                    + " autocomplete {/kinds/autocomplete/p99_ms}, pages beside them {/kinds/page/p99_ms}",
            "text",
            "read in {/reading_micros} µs; processor µs: name or category {/cpu_micros/text}, sentence {/cpu_micros/sentence}; hostile {/hostile_ratio} times that",
            "freshness",
            "p99 in ms: on the page {/on_page/p99_ms}, in search {/in_search/p99_ms},"
                    + " beside {/reads/kinds/page/per_second} pages a second",
            "overload",
            "{/shed} shed, with a p99 of {/shed_p99_ms} ms; recovered after {/recovery_seconds} s",
            "insights",
            "{/ingest/actions} generated actions at {/ingest/per_second} a second, or {/ingest/per_second_with_outage} with the outage;"
                    + " rebuilt in {/rebuild_seconds} s; dashboard p99 {/dashboard/p99_ms} ms at {/dashboard/per_second} a second");

    private static final double STEAL_WARNING_PERCENT = 2;
    private static final Pattern POINTER = Pattern.compile("\\{(.*?)}");

    String text() {
        List<String> lines = new ArrayList<>();
        if (report.has("data")) {
            lines.add(fill(
                    "{/data/places} generated places and {/data/reviews} reviews, on {/hardware/cores} cores", report));
        }
        for (RatioTarget.Result result : results) {
            RatioTarget target = result.target();
            lines.add(String.format(
                    Locale.ROOT,
                    "%-6s %-28s %6.0f/s  %-13s %6.0f/s %6.2f times, for a target of %.1f",
                    result.ratio() >= target.ratio() ? "met" : "missed",
                    target.work(),
                    result.product(),
                    target.baselineName(),
                    result.baseline(),
                    result.ratio(),
                    target.ratio()));
        }
        double onePage = report.at("/peaks/one_page/total/per_second").asDouble(0);
        results.stream()
                .filter(result -> onePage > 0 && result.target().baseline().equals("empty"))
                .forEach(result -> lines.add(String.format(
                        Locale.ROOT,
                        "       %-28s %6.0f/s  %-13s %6.0f/s %6.2f times; unlike the empty route, it is bundled too",
                        result.target().work(),
                        result.product(),
                        "One page",
                        onePage,
                        result.product() / onePage)));
        report.path("holds")
                .forEachEntry((name, met) -> lines.add(String.format(
                        "%-6s %-15s %s",
                        met.booleanValue() ? "met" : "missed",
                        name,
                        fill(TARGET_TEMPLATES.getOrDefault(name, ""), report.path(name)))));
        report.path("stolen_percent").forEachEntry((phase, percent) -> {
            if (percent.doubleValue() >= STEAL_WARNING_PERCENT) {
                lines.add("The machine's host took " + percent + "% of the processors' time during " + phase);
            }
        });
        lines.add(report.path("wrong_answers") + " wrong answers among "
                + report.at("/answers/checked")
                        .valueStream()
                        .mapToInt(JsonNode::intValue)
                        .sum() + " checked");
        report.at("/answers/examples").forEach(example -> lines.add("  " + example.stringValue()));
        return String.join("\n", lines);
    }

    private static String fill(String template, JsonNode part) {
        return POINTER.matcher(template).replaceAll(pointer -> {
            JsonNode value = part.at(pointer.group(1));
            return value.isFloatingPointNumber()
                    ? String.format(Locale.ROOT, "%.2f", value.doubleValue())
                    : value.isNumber() ? value.toString() : "?";
        });
    }
}
