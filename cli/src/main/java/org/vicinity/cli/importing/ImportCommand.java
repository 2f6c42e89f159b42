package org.vicinity.cli.importing;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.vicinity.cli.fleet.FleetConnection;
import org.vicinity.cli.fleet.ProgressReporter;
import org.vicinity.database.schema.SchemaMigrator;
import org.vicinity.errors.RefusedException;
import org.vicinity.hours.HolidayRegion;
import org.vicinity.maintenance.ProjectionLag;
import org.vicinity.placefiles.DiskBackedMaps;
import org.vicinity.placefiles.PlaceFile;
import org.vicinity.placefiles.ReadOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "import",
        description =
                "Loads places and reviews from OpenStreetMap, Overture, CSV, GeoJSON, the Yelp Open Dataset or an export,"
                        + " and returns once they are searchable. Safe to repeat.")
public final class ImportCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE")
    private List<Path> files;

    @Option(
            names = "--region",
            paramLabel = "DE-BY",
            description = "Whose public holidays apply. By default the address or the time zone says.")
    private @Nullable String region;

    @Option(
            names = "--map",
            split = ",",
            paramLabel = "field=column",
            description = "Which column or property holds a field.")
    private Map<String, String> columns = new LinkedHashMap<>();

    @Option(names = "--source", paramLabel = "NAME", description = "The namespace of the file's own ids.")
    private @Nullable String source;

    @Option(names = "--attribution", paramLabel = "TEXT", description = "The credit to show on each page.")
    private @Nullable String attribution;

    @Option(names = "--category", paramLabel = "ID", description = "For rows that name none.")
    private @Nullable String category;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            defaultValue = "UTF-8",
            description = "Of CSV and GeoJSON. Default: UTF-8.")
    private Charset charset;

    @Option(names = "--dry-run", description = "Reports what would happen, and stores nothing.")
    private boolean dryRun;

    @Option(
            names = "--json",
            description = "Prints {created, updated, unchanged, rejected, unknown_hours, closed, reviews, authors,"
                    + " unknown_categories}.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        HolidayRegion holidays = region == null ? null : HolidayRegion.parse(region);
        Map<Path, PlaceFile> opened = openAll(new ReadOptions(columns, source, attribution, charset, category));
        ImportCounts counts = new ImportCounts();
        boolean complete = true;
        try (FleetConnection fleet = FleetConnection.connect();
                DiskBackedMaps maps = DiskBackedMaps.create()) {
            SchemaMigrator.requireCurrent(fleet.databases());
            StoreDestination store = StoreDestination.of(fleet, holidays);
            ImportDestination destination = dryRun ? new DryRunDestination(store, maps) : store;
            for (var file : opened.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue(Comparator.comparing(PlaceFile::content)))
                    .toList()) {
                complete &= importFile(file.getKey(), file.getValue(), destination, counts);
            }
            try {
                if (!dryRun) {
                    store.locations().finish().forEach(System.err::println);
                    System.err.println("Stored. Waiting until the places are searchable.");
                    fleet.get(ProjectionLag.class).awaitVisible();
                }
            } finally {
                report(counts);
            }
        }
        return complete && counts.anyLoaded() ? 0 : 1;
    }

    /** Opens every file before reading any, so that a typo in the last name does not show up an hour later. */
    private Map<Path, PlaceFile> openAll(ReadOptions options) {
        Map<Path, PlaceFile> opened = new LinkedHashMap<>();
        for (Path file : files) {
            try {
                opened.put(file, PlaceFile.open(file, options));
            } catch (RefusedException e) {
                throw RefusedException.invalid(file + ": " + e.detail());
            }
        }
        return opened;
    }

    /** Returns false if reading failed partway. The rows before that point are kept. */
    private static boolean importFile(Path path, PlaceFile file, ImportDestination destination, ImportCounts counts) {
        String name = String.valueOf(path.getFileName());
        try (ProgressReporter progress = new ProgressReporter(name)) {
            FileImport rows = new FileImport(name, file.content(), destination, counts, progress);
            boolean complete = true;
            try {
                file.read(rows);
            } catch (RefusedException | IOException e) {
                progress.println(name + ": " + e.getMessage());
                complete = false;
            }
            rows.flush();
            return complete;
        }
    }

    private void report(ImportCounts counts) {
        if (!counts.anyLoaded()) {
            System.err.println("Nothing was found to load.");
        }
        if (json) {
            System.out.println(JsonMapper.builder()
                    .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                    .build()
                    .writeValueAsString(counts.totals()));
        } else {
            System.out.println((dryRun ? "Dry run, nothing stored: " : "") + counts.summary());
            counts.unknownCategoriesSummary().ifPresent(System.out::println);
        }
    }
}
