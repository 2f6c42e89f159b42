package org.vicinity.site;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The files of one kind in the site's folder, each a {@link ReloadingFile}. They may come and go. */
public final class ReloadingFileSet<T> {
    private static final Logger LOG = LoggerFactory.getLogger(ReloadingFileSet.class);

    private final Path siteFolder;
    private final FileKind<T> kind;
    private final SortedMap<String, ReloadingFile<T>> files = new TreeMap<>();
    private @Nullable String folderProblem;

    /**
     * @param subfolder such as {@code pages/}; empty for the site's folder itself
     * @param parser takes a file's name and contents
     */
    public record FileKind<T>(
            String subfolder,
            Predicate<String> names,
            int maxFiles,
            int maxKilobytes,
            BiFunction<String, byte[], T> parser) {}

    public ReloadingFileSet(Path siteFolder, FileKind<T> kind) {
        this.siteFolder = siteFolder;
        this.kind = kind;
    }

    /** Whether a name is that of a hidden file, an editor's spare copy, or a part of a Kubernetes volume's workings. */
    public static boolean isIgnored(String name) {
        return name.startsWith(".") || name.startsWith("#") || name.endsWith("~");
    }

    /** Each file's last good value, by its name. */
    public synchronized SortedMap<String, T> values() {
        SortedMap<String, T> values = new TreeMap<>();
        files.forEach((name, file) -> file.find().ifPresent(value -> values.put(name, value)));
        return values;
    }

    public synchronized List<String> problems() {
        return Stream.concat(
                        Stream.ofNullable(folderProblem),
                        files.values().stream().flatMap(file -> file.findProblem().stream()))
                .toList();
    }

    /** Returns whether the values have changed. They stay as they are while the folder cannot be listed. */
    public synchronized boolean refresh() {
        List<String> names;
        try {
            names = listNames();
        } catch (InvalidFileException e) {
            String message = e.describe("site/" + kind.subfolder()) + ". Changes there are not used.";
            if (!message.equals(folderProblem)) {
                LOG.warn("{}", message);
            }
            folderProblem = message;
            return false;
        }
        folderProblem = null;
        boolean changed = files.keySet().retainAll(names);
        names.forEach(name -> files.computeIfAbsent(name, this::open));
        for (ReloadingFile<T> file : files.values()) {
            changed |= file.refresh();
        }
        return changed;
    }

    private ReloadingFile<T> open(String name) {
        return new ReloadingFile<>(
                siteFolder,
                kind.subfolder() + name,
                kind.maxKilobytes(),
                content -> kind.parser().apply(name, content));
    }

    private List<String> listNames() {
        try (Stream<Path> entries = Files.list(siteFolder.resolve(kind.subfolder()))) {
            List<String> names = entries.map(entry -> entry.getFileName().toString())
                    .filter(name -> !isIgnored(name) && kind.names().test(name))
                    .limit(kind.maxFiles() + 1L)
                    .toList();
            if (names.size() > kind.maxFiles()) {
                throw new InvalidFileException("it has more than " + kind.maxFiles() + " files like " + names.get(0));
            }
            return names;
        } catch (NoSuchFileException none) {
            return List.of();
        } catch (IOException | UncheckedIOException e) {
            throw ReloadingFile.unreadable(e);
        }
    }
}
