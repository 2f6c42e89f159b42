package org.vicinity.cli.importing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.vicinity.cli.exporting.ExportJson;
import org.vicinity.cli.fleet.ProgressReporter;
import org.vicinity.cli.transfer.persistence.ExportedPlace;
import org.vicinity.cli.transfer.persistence.ExportedReview;
import org.vicinity.cli.transfer.persistence.ImportOutcome;
import org.vicinity.cli.transfer.persistence.WithheldReviews;
import org.vicinity.errors.RefusedException;
import org.vicinity.errors.TextValidator;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.UserId;
import org.vicinity.placefiles.ImportFileKind;
import org.vicinity.placefiles.RowSink;
import org.vicinity.placefiles.SourcedAuthor;
import org.vicinity.placefiles.SourcedReview;
import org.vicinity.places.ClosureStatus;
import org.vicinity.places.GazetteerEntry;
import org.vicinity.places.SourcedListing;
import org.vicinity.store.business.ImportedClosureWriter;
import org.vicinity.store.business.ImportedClosureWriter.ClosureEffect;
import tools.jackson.databind.JsonNode;

/**
 * Buffers one file's rows as they are read and writes them in batches. Places are always written before the reviews
 * that follow them.
 */
final class FileImport implements RowSink {
    private static final int BATCH_SIZE = 1000;

    private final String file;
    private final ImportFileKind content;
    private final ImportDestination destination;
    private final ImportCounts counts;
    private final ProgressReporter progress;
    private final List<SourcedListing> listings = new ArrayList<>();
    private final List<LocatedRow<SourcedListing>> closedListings = new ArrayList<>();
    private final List<LocatedRow<String>> gone = new ArrayList<>();
    private final List<LocatedRow<ExportedPlace>> places = new ArrayList<>();
    private final List<GazetteerEntry> locations = new ArrayList<>();
    private final List<SourcedAuthor> authors = new ArrayList<>();
    private final List<LocatedRow<SourcedReview>> sourcedReviews = new ArrayList<>();
    private final List<LocatedRow<ExportedReview>> reviews = new ArrayList<>();

    private record LocatedRow<T>(String where, T row) {}

    FileImport(
            String file,
            ImportFileKind content,
            ImportDestination destination,
            ImportCounts counts,
            ProgressReporter progress) {
        this.file = file;
        this.content = content;
        this.destination = destination;
        this.counts = counts;
        this.progress = progress;
    }

    @Override
    public void place(String where, SourcedListing place) {
        if (place.listing().closed() == ClosureStatus.PERMANENTLY) {
            add(closedListings, new LocatedRow<>(where, place));
        } else {
            add(listings, place);
        }
    }

    @Override
    public void location(GazetteerEntry location) {
        counts.countLocation();
        add(locations, location);
    }

    @Override
    public void gone(String where, String sourceId) {
        add(gone, new LocatedRow<>(where, sourceId));
    }

    @Override
    public void review(String where, SourcedReview review) {
        add(sourcedReviews, new LocatedRow<>(where, review));
    }

    @Override
    public void author(SourcedAuthor author) {
        add(authors, author);
    }

    @Override
    public void exportedPlace(String where, JsonNode place) {
        parseOrReject(ImportFileKind.PLACES, where, () -> ExportJson.readPlace(place))
                .ifPresent(row -> add(places, row));
    }

    @Override
    public void exportedReview(String where, JsonNode review) {
        parseOrReject(ImportFileKind.REVIEWS, where, () -> ExportJson.read(review, ExportedReview.class))
                .ifPresent(row -> add(reviews, row));
    }

    /** Flushes the buffered reviews first, since the digests may refer to some of them. */
    @Override
    public void withheldReviews(String where, JsonNode digests) {
        if (digests.isArray()
                && digests.valueStream().allMatch(it -> it.isString() && WithheldReviews.isDigest(it.asString()))) {
            flush();
            destination.writeWithheldReviews(
                    digests.valueStream().map(JsonNode::asString).toList());
        } else {
            reject(ImportFileKind.REVIEWS, where, "it must hold a list of digests");
        }
    }

    @Override
    public void rejected(String where, String cause) {
        reject(content, where, cause);
    }

    @Override
    public void dropped(String where, String field, String cause) {
        if (field.equals("opening_hours")) {
            counts.countUnknownHours();
        }
        progress.println(file + ", " + where + ": loaded without " + field + ". " + cause);
    }

    @Override
    public void unknownCategory(String term) {
        counts.countUnknownCategory(term);
    }

    @Override
    public void progress(double fraction) {
        progress.update(fraction);
    }

    void flush() {
        drain(listings, this::writeListings);
        drain(locations, destination::writeLocations);
        drain(closedListings, this::writeClosedListings);
        drain(
                gone,
                batch -> closePlaces(batch).stream()
                        .filter(effect -> effect.isPresent() && effect.get() != ClosureEffect.CLOSED)
                        .forEach(effect -> counts.count(ImportFileKind.PLACES, ImportOutcome.UNCHANGED)));
        drain(
                places,
                batch -> writeAndCount(
                        ImportFileKind.PLACES,
                        batch,
                        destination::writePlaces,
                        place -> "it was merged into " + place.mergedInto() + ", which is not listed here"));
        drain(authors, this::writeAuthors);
        drain(sourcedReviews, this::resolveReviews);
        drain(
                reviews,
                batch -> writeAndCount(
                        ImportFileKind.REVIEWS,
                        batch,
                        destination::writeReviews,
                        review -> "its business " + review.businessId() + " is not listed here"));
    }

    private void writeListings(List<SourcedListing> batch) {
        counts.countListings(batch.size(), destination.writeListings(batch));
    }

    /**
     * A closed row is a complete listing, so it is also created or updated. If it closes an existing place, it is
     * counted only as a closure.
     */
    private void writeClosedListings(List<LocatedRow<SourcedListing>> batch) {
        List<Optional<ClosureEffect>> effects = closePlaces(batch.stream()
                .map(located -> new LocatedRow<>(located.where(), located.row().sourceId()))
                .toList());
        List<SourcedListing> counted = new ArrayList<>();
        List<SourcedListing> others = new ArrayList<>();
        for (int i = 0; i < batch.size(); i++) {
            if (effects.get(i).isEmpty()) {
                progress.println(file + ", " + batch.get(i).where() + ": added as closed for good. Its source marks "
                        + TextValidator.quoted(batch.get(i).row().listing().name()) + " as gone");
            }
            (effects.get(i).orElse(null) == ClosureEffect.CLOSED ? counted : others)
                    .add(batch.get(i).row());
        }
        drain(counted, destination::writeListings);
        drain(others, this::writeListings);
    }

    /**
     * Closes the places, and counts and reports each closure. Returns the effects in batch order, empty for an unknown
     * place.
     */
    private List<Optional<ClosureEffect>> closePlaces(List<LocatedRow<String>> batch) {
        Map<String, ImportedClosureWriter.ClosureOutcome> outcomes =
                destination.close(batch.stream().map(LocatedRow::row).distinct().toList());
        Set<BusinessId> reported = new HashSet<>();
        List<Optional<ClosureEffect>> effects = new ArrayList<>();
        for (LocatedRow<String> located : batch) {
            ImportedClosureWriter.ClosureOutcome outcome = outcomes.get(located.row());
            if (outcome == null) {
                effects.add(Optional.empty());
                continue;
            }
            ClosureEffect effect = outcome.effect() == ClosureEffect.CLOSED && !reported.add(outcome.id())
                    ? ClosureEffect.ALREADY_CLOSED
                    : outcome.effect();
            String row = file + ", " + located.where() + ": ";
            String name = TextValidator.quoted(outcome.name());
            switch (effect) {
                case CLOSED -> {
                    counts.countClosed();
                    progress.println(row + "closed for good. Its source marks " + name + " as gone");
                }
                case SET_BY_PERSON ->
                    progress.println(row + "marked as gone, but not closed. A person has set the state of " + name);
                case OTHER_SOURCE ->
                    progress.println(row + "marked as gone, but not closed. It was merged into " + name
                            + ", which follows its own source");
                case ALREADY_CLOSED -> {}
            }
            effects.add(Optional.of(effect));
        }
        return effects;
    }

    private void writeAuthors(List<SourcedAuthor> batch) {
        Map<UserId, String> known = new HashMap<>(destination.findAuthorNames(
                batch.stream().map(SourcedAuthor::id).collect(Collectors.toSet())));
        Map<UserId, String> names = new HashMap<>();
        for (SourcedAuthor author : batch) {
            String before = known.put(author.id(), author.name());
            names.put(author.id(), author.name());
            counts.count(
                    ImportFileKind.AUTHORS,
                    before == null
                            ? ImportOutcome.CREATED
                            : before.equals(author.name()) ? ImportOutcome.UNCHANGED : ImportOutcome.UPDATED);
        }
        destination.writeAuthors(names);
    }

    /** Resolves local business ids and author names for reviews from another site. */
    private void resolveReviews(List<LocatedRow<SourcedReview>> batch) {
        Map<String, BusinessId> businesses = destination.findBusinessIds(
                batch.stream().map(located -> located.row().place()).collect(Collectors.toSet()));
        Map<UserId, String> names = destination.findAuthorNames(
                batch.stream().map(located -> located.row().author().id()).collect(Collectors.toSet()));
        for (LocatedRow<SourcedReview> located : batch) {
            SourcedReview review = located.row();
            BusinessId business = businesses.get(review.place());
            if (business == null) {
                reject(
                        ImportFileKind.REVIEWS,
                        located.where(),
                        "its business " + TextValidator.quoted(review.place()) + " has not been imported");
            } else {
                String name =
                        names.getOrDefault(review.author().id(), review.author().name());
                parseOrReject(ImportFileKind.REVIEWS, located.where(), () -> toExportedReview(review, business, name))
                        .ifPresent(reviews::add);
            }
        }
    }

    private static ExportedReview toExportedReview(SourcedReview review, BusinessId business, String name) {
        return new ExportedReview(
                ExportedReview.idOf(review.sourceId(), business),
                business,
                review.author().id(),
                name,
                review.stars().value(),
                review.text(),
                review.useful(),
                1,
                false,
                review.writtenAt(),
                review.writtenAt(),
                null);
    }

    private <T> void writeAndCount(
            ImportFileKind kind,
            List<LocatedRow<T>> batch,
            Function<List<T>, List<ImportOutcome>> write,
            Function<T, String> orphanMessage) {
        List<ImportOutcome> outcomes =
                write.apply(batch.stream().map(LocatedRow::row).toList());
        for (int i = 0; i < batch.size(); i++) {
            if (outcomes.get(i) == ImportOutcome.NO_BUSINESS) {
                reject(
                        kind,
                        batch.get(i).where(),
                        orphanMessage.apply(batch.get(i).row()));
            } else {
                counts.count(kind, outcomes.get(i));
            }
        }
    }

    private <T> Optional<LocatedRow<T>> parseOrReject(ImportFileKind kind, String where, Supplier<T> row) {
        try {
            return Optional.of(new LocatedRow<>(where, row.get()));
        } catch (RefusedException e) {
            reject(kind, where, e.detail());
            return Optional.empty();
        }
    }

    private void reject(ImportFileKind kind, String where, String cause) {
        counts.countRejected(kind);
        progress.println(file + ", " + where + ": rejected. " + cause);
    }

    private <T> void add(List<T> batch, T row) {
        batch.add(row);
        if (batch.size() >= BATCH_SIZE) {
            flush();
        }
    }

    private static <T> void drain(List<T> batch, Consumer<List<T>> write) {
        if (!batch.isEmpty()) {
            List<T> rows = List.copyOf(batch);
            batch.clear();
            write.accept(rows);
        }
    }
}
