package org.vicinity.insights.archive;

import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.vicinity.activity.ActivitySettings;
import org.vicinity.objects.ObjectStore;
import org.vicinity.places.Refusal;
import org.vicinity.store.activity.Entry;

/** The files under {@code activity/}, which nothing serves or signs an address for. */
@Component
public final class Archive {
    private static final int LISTED_AT_ONCE = 1000;

    private final ObjectStore store;
    private final int days;
    private final Clock clock;

    private record Group(LocalDate day, String stream) {}

    Archive(ObjectStore store, ActivitySettings settings, Clock clock) {
        this.store = store;
        this.days = settings.archiveDays();
        this.clock = clock;
    }

    /** The earliest day that is still kept. */
    public LocalDate firstDay() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).minusDays(days);
    }

    /** @param entries all of each stream's from its first to its last, in order */
    public void add(List<Entry> entries) {
        entries.stream()
                .collect(Collectors.groupingBy(entry -> new Group(entry.lane().day(), entry.lane().stream())))
                .values()
                .forEach(some -> store.put(ArchiveFile.of(some).key(), "application/gzip", ArchiveFile.write(some)));
    }

    /** Stream by stream, in the order of their first offsets. */
    public List<ArchiveFile> filesOf(LocalDate day) {
        List<ArchiveFile> files = new ArrayList<>();
        walk(ArchiveFile.PREFIX + day + "/", any -> true, files::add);
        return files;
    }

    /** Refuses a file that is damaged or gone. */
    public List<Entry> read(ArchiveFile file) {
        try {
            return file.read(store.get(file.key(), null).orElseThrow(() -> new IOException("It is gone")));
        } catch (IOException e) {
            throw Refusal.conflict("The archive's " + file.key() + " is damaged");
        }
    }

    /** Removes the files of the days before that one, and says how many. */
    int removeBefore(LocalDate day) {
        return walk(ArchiveFile.PREFIX, file -> file.day().isBefore(day), file -> store.delete(file.key()));
    }

    private int walk(String prefix, Predicate<ArchiveFile> goOn, Consumer<ArchiveFile> work) {
        int done = 0;
        String after = null;
        while (true) {
            List<ObjectStore.Stored> page = store.list(prefix, after, LISTED_AT_ONCE);
            for (ObjectStore.Stored stored : page) {
                ArchiveFile file = ArchiveFile.at(stored.key()).orElse(null);
                if (file != null && !goOn.test(file)) {
                    return done;
                } else if (file != null) {
                    work.accept(file);
                    done++;
                }
                after = stored.key();
            }
            if (page.size() < LISTED_AT_ONCE) {
                return done;
            }
        }
    }
}
