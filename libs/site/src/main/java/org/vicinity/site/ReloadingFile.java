package org.vicinity.site;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A file of the site's folder, parsed again when it changes. A version that is refused is logged once, and the last
 * good value stays. Its owner calls {@link #refresh} on a schedule, so that no request waits for the disk. Polling works
 * where change notifications do not: on bind mounts, and through the symbolic links of a Kubernetes volume.
 */
public final class ReloadingFile<T> {
    private static final Logger LOG = LoggerFactory.getLogger(ReloadingFile.class);

    private final Path path;
    private final String label;
    private final int maxKilobytes;
    private final Function<byte[], T> parser;
    private @Nullable Version lastRead;
    private volatile @Nullable T value;
    private volatile @Nullable String problem;

    private record Version(
            FileTime modified, long size, @Nullable Object inode) {}

    /**
     * @param name the file's path within the folder
     * @param parser throws {@link InvalidFileException} to refuse the contents
     */
    public ReloadingFile(Path siteFolder, String name, int maxKilobytes, Function<byte[], T> parser) {
        this.path = siteFolder.resolve(name);
        this.label = "site/" + name;
        this.maxKilobytes = maxKilobytes;
        this.parser = parser;
    }

    /** The last good value. Empty if the file does not exist, or has not been good since this process started. */
    public Optional<T> find() {
        return Optional.ofNullable(value);
    }

    /** Why the file as it is now is not in use, with its name and line. */
    public Optional<String> findProblem() {
        return Optional.ofNullable(problem);
    }

    /** Returns whether the value has changed. */
    public synchronized boolean refresh() {
        try {
            return reload();
        } catch (NoSuchFileException deleted) {
            boolean hadValue = value != null;
            lastRead = null;
            value = null;
            problem = null;
            return hadValue;
        } catch (IOException e) {
            // Correcting the permissions leaves the version as it is, so the next refresh must read the file anyway.
            lastRead = null;
            refuse(unreadable(e));
        } catch (InvalidFileException e) {
            refuse(e);
        } catch (RuntimeException | StackOverflowError e) {
            refuse(new InvalidFileException("it cannot be parsed (" + e + ")"));
        }
        return false;
    }

    static InvalidFileException unreadable(Exception failure) {
        return new InvalidFileException(
                failure instanceof AccessDeniedException
                        ? "the services' user may not read it"
                        : "it cannot be read (" + failure + ")");
    }

    private boolean reload() throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        Version version = new Version(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey());
        if (version.equals(lastRead)) {
            return false;
        }
        lastRead = version;
        if (!attributes.isRegularFile()) {
            throw new InvalidFileException("it is not a file");
        }
        value = parser.apply(read());
        problem = null;
        LOG.info("Loaded {}", label);
        return true;
    }

    private byte[] read() throws IOException {
        int maxBytes = maxKilobytes * 1024;
        try (InputStream in = Files.newInputStream(path)) {
            byte[] content = in.readNBytes(maxBytes + 1);
            if (content.length > maxBytes) {
                throw new InvalidFileException("it is larger than " + maxKilobytes + " KB");
            }
            return content;
        }
    }

    private void refuse(InvalidFileException reason) {
        String message = reason.describe(label)
                + (value == null ? ". The file is not used." : ". The last good version stays in use.");
        if (!message.equals(problem)) {
            LOG.warn("{}", message);
        }
        problem = message;
    }
}
