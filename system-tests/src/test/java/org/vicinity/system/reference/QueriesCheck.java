package org.vicinity.system.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.vicinity.system.site.CommandResult;
import org.vicinity.system.site.TestFleet;
import tools.jackson.databind.JsonNode;

/** Scores search on queries as people type them, with a judge that compares the results with the maps' own tags. */
class QueriesCheck {
    private static final Path JUDGE = RealMaps.DATA.resolve("../tools/judge_queries.py");

    private static List<Score> scores;

    private record QueryFile(String set, Path path) {}

    private record Score(String set, String city, int answered, int empty, int queries) {
        Score plus(Score other) {
            return new Score(set, "in all", answered + other.answered, empty + other.empty, queries + other.queries);
        }

        double answeredPercent() {
            return 100.0 * answered / queries;
        }

        double emptyPercent() {
            return 100.0 * empty / queries;
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%s queries, %s: %d of %d answered (%.1f%%), %d empty (%.1f%%)",
                    set,
                    city,
                    answered,
                    queries,
                    answeredPercent(),
                    empty,
                    emptyPercent());
        }
    }

    @BeforeAll
    static void judgeEverySet() throws IOException, URISyntaxException {
        assertThat(JUDGE).as("the judge").isRegularFile();
        Path own = Path.of(QueriesCheck.class.getResource("/queries").toURI());
        Map<String, List<QueryFile>> byCity = new TreeMap<>();
        addSet("reference", RealMaps.DATA.resolve("queries"), byCity);
        addSet("development", own.resolve("development"), byCity);
        addSet("held-out", own.resolve("held-out"), byCity);
        RealMaps.imported();
        TestFleet.get().awaitProjections();

        scores = byCity.entrySet().parallelStream()
                .flatMap(city -> judge(own.resolve("score.py"), city.getKey(), city.getValue()))
                .toList();
    }

    @Test
    void theReferenceQueriesAreAnsweredAndHardlyAnyFindsNothing() {
        Score total = report("reference");

        assertThat(total.answeredPercent()).as("%s", total).isGreaterThanOrEqualTo(92);
        assertThat(total.emptyPercent()).as("%s", total).isLessThanOrEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"development", "held-out"})
    void theProjectsOwnQueriesAreAnswered(String set) {
        Score total = report(set);

        assertThat(total.answeredPercent()).as("%s", total).isGreaterThanOrEqualTo(85);
    }

    private static void addSet(String set, Path folder, Map<String, List<QueryFile>> byCity) throws IOException {
        try (var files = Files.newDirectoryStream(folder, "*.tsv")) {
            for (Path file : files) {
                String city = file.getFileName().toString().replace(".tsv", "");
                byCity.computeIfAbsent(city, any -> new ArrayList<>()).add(new QueryFile(set, file));
            }
        }
    }

    /** One process judges all of a city's files, so that they share the map's export and the businesses' pages. */
    private static Stream<Score> judge(Path driver, String city, List<QueryFile> files) {
        Path pbf = RealMaps.DATA.resolve("osm/" + city + ".osm.pbf");
        Path map = Files.exists(pbf) ? pbf : pbf.resolveSibling(city + ".osm");
        List<String> command = Stream.concat(
                        Stream.of(
                                "python3",
                                driver,
                                JUDGE,
                                TestFleet.get().visitor().address(),
                                map),
                        files.stream().map(QueryFile::path))
                .map(Object::toString)
                .toList();
        JsonNode totals = CommandResult.of(Map.of("PYTHONUTF8", "1", "PYTHONDONTWRITEBYTECODE", "1"), command)
                .succeeded()
                .json();
        return IntStream.range(0, files.size())
                .mapToObj(i -> new Score(
                        files.get(i).set,
                        city,
                        totals.get(i).get("answered").asInt(),
                        totals.get(i).get("empty").asInt(),
                        totals.get(i).get("queries").asInt()));
    }

    /** Prints the set's figures by city, and returns their total. */
    private static Score report(String set) {
        List<Score> cities =
                scores.stream().filter(score -> score.set.equals(set)).toList();
        Score total =
                cities.stream().reduce(Score::plus).orElseThrow(() -> new AssertionError("No " + set + " queries"));
        cities.forEach(System.out::println);
        System.out.println(total);
        return total;
    }
}
