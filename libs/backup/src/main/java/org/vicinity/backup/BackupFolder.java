package org.vicinity.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.springframework.util.FileSystemUtils;
import org.vicinity.backup.persistence.BackupTable;
import org.vicinity.database.shard.SqlValues;
import org.vicinity.errors.RefusedException;
import org.vicinity.identity.Digests;
import org.vicinity.identity.IdBuckets;
import org.vicinity.objects.ObjectStore;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * One backup's folder on disk. Only its owner can open it, because it holds email addresses and password hashes.
 *
 * @param reserveMb writing stops when the disk has less than this free
 */
record BackupFolder(Path root, int reserveMb) {
    private static final long MEGABYTE = 1024 * 1024;
    private static final String MANIFEST = "manifest.json";
    private static final String UNFINISHED_MARKER = "unfinished";
    private static final String TEMP_SUFFIX = ".draft";
    private static final int BUFFER_BYTES = 64 * 1024;
    private static final Pattern KEY = Pattern.compile("(photos/\\w{2}/\\w{20}/[\\w-]+\\.jpg|uploads/\\w{20})");

    interface ContentWriter {
        void writeTo(OutputStream out) throws IOException;
    }

    BackupFolder(Path root) {
        this(root, 0);
    }

    boolean isFinished() {
        return Files.exists(root.resolve(MANIFEST));
    }

    /** Deletes the manifest first, so that an interrupted delete does not leave something that looks like a backup. */
    void delete() throws IOException {
        Files.deleteIfExists(root.resolve(MANIFEST));
        FileSystemUtils.deleteRecursively(root);
    }

    /** Prepares the folder for writing. It must be new, be empty, or hold an interrupted backup. */
    void prepare() throws IOException {
        if (isFinished()) {
            throw RefusedException.conflict(root + " holds a finished backup. Name a new folder.");
        }
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw RefusedException.invalid(root + " is a file. A backup is a folder.");
        }
        Files.createDirectories(root);
        requireFreeSpace();
        if (!Files.exists(root.resolve(UNFINISHED_MARKER))) {
            try (Stream<Path> others = Files.list(root)) {
                if (others.anyMatch(path -> !path.endsWith("lost+found"))) {
                    throw RefusedException.conflict(root + " is not empty. Name a new folder.");
                }
            }
            Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
            Files.createFile(root.resolve(UNFINISHED_MARKER));
        }
    }

    void finish(BackupManifest manifest) throws IOException {
        write(root.resolve(MANIFEST), out -> out.write(SqlValues.json(manifest).getBytes(UTF_8)));
        Files.delete(root.resolve(UNFINISHED_MARKER));
    }

    BackupManifest readManifest() throws IOException {
        if (!isFinished()) {
            throw RefusedException.invalid(
                    Files.exists(root.resolve(UNFINISHED_MARKER))
                            ? "The backup in " + root + " was not finished, and cannot be restored."
                            : root + " is not a backup: it has no " + MANIFEST + ".");
        }
        try {
            String json = Files.readString(root.resolve(MANIFEST));
            if (SqlValues.fromJson(json, JsonNode.class).path("format").asInt() > BackupManifest.FORMAT) {
                throw RefusedException.invalid(
                        "The backup in " + root + " is from a later release. Restore it with that one.");
            }
            return SqlValues.fromJson(json, BackupManifest.class);
        } catch (JacksonException e) {
            throw damaged(MANIFEST + " cannot be read");
        }
    }

    /** @param rows writes the rows and returns their count */
    long writeRows(String database, BackupTable table, ToLongFunction<OutputStream> rows) throws IOException {
        AtomicLong count = new AtomicLong();
        write(tableFile(database, table), out -> {
            GZIPOutputStream gzip = new GZIPOutputStream(out, BUFFER_BYTES);
            OutputStream buffered = new BufferedOutputStream(gzip, BUFFER_BYTES);
            count.set(rows.applyAsLong(buffered));
            buffered.flush();
            gzip.finish();
        });
        return count.get();
    }

    InputStream readRows(String database, BackupTable table) throws IOException {
        return new GZIPInputStream(Files.newInputStream(tableFile(database, table)), BUFFER_BYTES);
    }

    /**
     * Checks the files against the manifest. Reads every photo, and every table to its end, where gzip verifies its
     * checksum. Each row is one line.
     */
    void verify(BackupManifest manifest) throws IOException {
        for (var database : manifest.databases().entrySet()) {
            for (BackupManifest.TableDump rows : database.getValue().tables()) {
                String name = root.relativize(tableFile(database.getKey(), rows.table()))
                        .toString();
                long found;
                try (var lines = new BufferedReader(
                        new InputStreamReader(readRows(database.getKey(), rows.table()), ISO_8859_1))) {
                    found = lines.lines().count();
                } catch (IOException | UncheckedIOException e) {
                    throw damaged(name + " is missing or cannot be read");
                }
                if (found != rows.rows()) {
                    throw damaged(name + " has " + found + " rows, and not " + rows.rows());
                }
            }
        }
        Map<String, BackupManifest.PhotoDigest> found = digestPhotos();
        manifest.photos().forEach((folder, saved) -> {
            if (!saved.equals(found.get(folder))) {
                throw damaged("a file in " + folder + " is missing or has changed");
            }
        });
        Map<String, String> siteFiles = digestSite();
        Objects.requireNonNullElse(manifest.site(), Map.<String, String>of()).forEach((name, saved) -> {
            if (!saved.equals(siteFiles.get(name))) {
                throw damaged("site/" + name + " is missing or has changed");
            }
        });
    }

    /** The copy of the site's folder. */
    Path site() {
        return root.resolve("site");
    }

    Map<String, String> digestSite() {
        return SiteFolderCopier.scan(site()).digests();
    }

    /** The photo folders, such as {@code photos/3f}, whose contents match the manifest. */
    Set<String> intactPhotoFolders() throws IOException {
        Map<String, BackupManifest.PhotoDigest> found = digestPhotos();
        try {
            found.entrySet().retainAll(readManifest().photos().entrySet());
        } catch (RefusedException unreadable) {
            found.clear();
        }
        return found.keySet();
    }

    /** Whether an object key has a form that Vicinity writes, and so is safe to use as a path. */
    static boolean isValidKey(String key) {
        return KEY.matcher(key).matches();
    }

    Path objectPath(String key) {
        return root.resolve(key);
    }

    /** The keys are sorted. */
    List<String> keysUnder(String prefix) throws IOException {
        if (!Files.isDirectory(root.resolve(prefix))) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root.resolve(prefix))) {
            return files.map(file -> root.relativize(file).toString())
                    .filter(BackupFolder::isValidKey)
                    .sorted()
                    .toList();
        }
    }

    Map<String, BackupManifest.PhotoDigest> digestPhotos() throws IOException {
        Map<String, BackupManifest.PhotoDigest> photos = new TreeMap<>();
        for (int bucket = 0; bucket < IdBuckets.COUNT; bucket++) {
            String folder = ObjectStore.PHOTOS + IdBuckets.prefix(bucket);
            List<String> keys = keysUnder(folder);
            MessageDigest digest = Digests.newSha256();
            for (String key : keys) {
                digest.update(key.getBytes(UTF_8));
                digest.update(Files.readAllBytes(objectPath(key)));
            }
            if (!keys.isEmpty()) {
                photos.put(
                        folder,
                        new BackupManifest.PhotoDigest(
                                keys.size(), HexFormat.of().formatHex(digest.digest())));
            }
        }
        return photos;
    }

    /** Writes atomically: the file appears complete and synced to disk, or not at all. */
    void write(Path file, ContentWriter content) throws IOException {
        Path tempFile = Files.createDirectories(Objects.requireNonNull(file.getParent()))
                .resolve(file.getFileName() + TEMP_SUFFIX);
        try (FileOutputStream out = new FileOutputStream(tempFile.toFile()) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                requireFreeSpace();
                super.write(bytes, from, length);
            }

            @Override
            public void write(byte[] bytes) throws IOException {
                write(bytes, 0, bytes.length);
            }
        }) {
            content.writeTo(out);
            out.getFD().sync();
        }
        Files.move(tempFile, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private void requireFreeSpace() {
        long free = root.toFile().getUsableSpace() / MEGABYTE;
        if (free < reserveMb) {
            throw RefusedException.conflict(
                    "There is no room for a backup in " + root.getParent() + ": its disk must keep "
                            + reserveMb + " MB free, and had " + free
                            + " MB. Free some space, or set vicinity.backups.folder to another disk.");
        }
    }

    private Path tableFile(String database, BackupTable table) {
        if (!database.matches("global|shard-\\d+")) {
            throw damaged(MANIFEST + " names no database of Vicinity's");
        }
        return root.resolve(database).resolve(table.name() + ".tsv.gz");
    }

    private RefusedException damaged(String detail) {
        return RefusedException.invalid("The backup in " + root + " is damaged: " + detail + ". Nothing was changed.");
    }
}
