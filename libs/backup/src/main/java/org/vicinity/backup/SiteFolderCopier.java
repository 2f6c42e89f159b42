package org.vicinity.backup;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;
import org.vicinity.identity.Digests;
import org.vicinity.site.ReloadingFileSet;

/**
 * Copies the site's folder into a backup, and back. Both directions return notices for the operator.
 *
 * @param site null if this fleet has no such folder
 */
record SiteFolderCopier(@Nullable Path site, BackupFolder backup) {
    /** Where the site reads files. Any other subfolder is left alone, since it could hold the backups themselves. */
    private static final List<String> SUBFOLDERS = List.of("", "pages/");

    /**
     * @param digests the SHA-256 of each file, by its path within the folder
     * @param unreadable the paths that this user may not read
     */
    record FolderContents(Map<String, String> digests, List<String> unreadable) {}

    /** A file that cannot be read is left out, since it must not cost the databases their backup. */
    List<String> save() throws IOException {
        FileSystemUtils.deleteRecursively(backup.site());
        Files.createDirectories(backup.site());
        if (site == null) {
            return List.of();
        }
        FolderContents contents = scan(site);
        for (String name : contents.digests().keySet()) {
            try (InputStream in = Files.newInputStream(site.resolve(name))) {
                backup.write(backup.site().resolve(name), in::transferTo);
            } catch (NoSuchFileException deletedMeanwhile) {
                contents.unreadable().add(name);
            }
        }
        return contents.unreadable().stream()
                .map(name -> "site/" + name + " cannot be read, and is not in the backup.")
                .toList();
    }

    /**
     * Makes the folder what it was, unless the backup has none of its files. No file is lost: one that the backup lacks,
     * or has in another version, moves to a new hidden folder.
     */
    List<String> restore() throws IOException {
        Map<String, String> saved = scan(backup.site()).digests();
        Map<String, String> present = new TreeMap<>();
        if (site != null) {
            FolderContents contents = scan(site);
            present.putAll(contents.digests());
            contents.unreadable().stream().filter(saved::containsKey).forEach(name -> present.put(name, "unreadable"));
        }
        if (saved.isEmpty() || saved.equals(present)) {
            return List.of();
        }
        if (site == null || (Files.exists(site) && !Files.isWritable(site))) {
            return List.of("The site's folder is " + (site == null ? "not set" : "read-only")
                    + " here, so its files were not restored. Copy them from " + backup.site() + ".");
        }
        Files.createDirectories(site);
        List<String> displaced = differing(present, saved);
        List<String> notices = new ArrayList<>();
        if (!displaced.isEmpty()) {
            Path aside = Files.createTempDirectory(site, ".before-restore-");
            for (String name : displaced) {
                Files.move(site.resolve(name), withParent(aside.resolve(name)));
            }
            notices.add("The site's files that differed from the backup's are now in " + aside + ".");
        }
        for (String name : differing(saved, present)) {
            // Through a hidden name, which the running site ignores and no file of the operator's has.
            Path draft = withParent(site.resolve(name)).resolveSibling(".restoring");
            Files.copy(backup.site().resolve(name), draft, StandardCopyOption.REPLACE_EXISTING);
            Files.move(draft, site.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        }
        return notices;
    }

    /** Follows symbolic links, of which a Kubernetes volume consists, and skips what the site itself ignores. */
    static FolderContents scan(Path folder) {
        FolderContents contents = new FolderContents(new TreeMap<>(), new ArrayList<>());
        for (String subfolder : SUBFOLDERS) {
            if (!Files.isDirectory(folder.resolve(subfolder))) {
                continue;
            }
            try (Stream<Path> entries = Files.list(folder.resolve(subfolder))) {
                entries.filter(entry -> !Files.isDirectory(entry))
                        .map(entry -> entry.getFileName().toString())
                        .filter(name -> !ReloadingFileSet.isIgnored(name))
                        .forEach(name -> add(contents, folder, subfolder + name));
            } catch (IOException | UncheckedIOException e) {
                contents.unreadable().add(subfolder);
            }
        }
        return contents;
    }

    private static void add(FolderContents contents, Path folder, String name) {
        Path file = folder.resolve(name);
        try {
            if (Files.isRegularFile(file)) {
                contents.digests().put(name, digest(file));
            } else {
                contents.unreadable().add(name);
            }
        } catch (IOException e) {
            contents.unreadable().add(name);
        }
    }

    private static List<String> differing(Map<String, String> these, Map<String, String> others) {
        return these.entrySet().stream()
                .filter(file -> !file.getValue().equals(others.get(file.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static Path withParent(Path file) throws IOException {
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return file;
    }

    private static String digest(Path file) throws IOException {
        MessageDigest digest = Digests.newSha256();
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
