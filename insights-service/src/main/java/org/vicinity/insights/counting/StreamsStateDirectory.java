package org.vicinity.insights.counting;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.rocksdb.NativeLibraryLoader;
import org.springframework.util.FileSystemUtils;

/**
 * The directory in which one instance keeps the topology's state: the first that no running process has locked. A
 * restarted instance thus gets its state and its identity back, which ends the Kafka transaction that it left open.
 *
 * @param lock held for as long as the process lives
 */
record StreamsStateDirectory(Path path, FileChannel lock) {
    private static final int MAX_INSTANCES = 100;

    static StreamsStateDirectory claim(Path parent) throws IOException {
        Files.createDirectories(parent);
        Files.setPosixFilePermissions(parent, PosixFilePermissions.fromString("rwx------"));
        for (int instance = 1; instance <= MAX_INSTANCES; instance++) {
            Path path = Files.createDirectories(parent.resolve("copy-" + instance));
            FileChannel lock =
                    FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() != null) {
                // By default RocksDB unpacks its library under a new name each time, and leaves that behind when the
                // process is killed.
                NativeLibraryLoader.getInstance().loadLibrary(path.toString());
                return new StreamsStateDirectory(path, lock);
            }
            lock.close();
        }
        throw new IOException("More than " + MAX_INSTANCES + " copies use " + parent);
    }

    /**
     * Returns the state directory for that topic id. Deletes the state of any other id, whose offsets are no longer
     * valid.
     */
    Path prepareForTopic(String topicId) throws IOException {
        Path current = path.resolve("topic-" + topicId);
        List<Path> others;
        try (Stream<Path> all = Files.list(path)) {
            others = all.filter(each -> Files.isDirectory(each) && !each.equals(current))
                    .toList();
        }
        for (Path other : others) {
            FileSystemUtils.deleteRecursively(other);
        }
        return current;
    }
}
