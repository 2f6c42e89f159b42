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
 * Where one copy keeps the topology's state: the first folder that no living process has locked. A copy that is started
 * again thus finds its state and its identity, and by that ends the transaction that it left open.
 *
 * @param lock held for as long as the process lives
 */
record StateFolder(Path path, FileChannel lock) {
    private static final int MOST_COPIES = 100;

    static StateFolder claim(Path parent) throws IOException {
        Files.createDirectories(parent);
        Files.setPosixFilePermissions(parent, PosixFilePermissions.fromString("rwx------"));
        for (int copy = 1; copy <= MOST_COPIES; copy++) {
            Path path = Files.createDirectories(parent.resolve("copy-" + copy));
            FileChannel lock =
                    FileChannel.open(path.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() != null) {
                // By itself it would unpack under a new name each time, and leave that behind when it is killed.
                NativeLibraryLoader.getInstance().loadLibrary(path.toString());
                return new StateFolder(path, lock);
            }
            lock.close();
        }
        throw new IOException("More than " + MOST_COPIES + " copies use " + parent);
    }

    /** Removes the state of any other life of the topic, whose offsets mean nothing now. */
    Path of(String topicId) throws IOException {
        Path wanted = path.resolve("topic-" + topicId);
        List<Path> others;
        try (Stream<Path> all = Files.list(path)) {
            others = all.filter(each -> Files.isDirectory(each) && !each.equals(wanted))
                    .toList();
        }
        for (Path other : others) {
            FileSystemUtils.deleteRecursively(other);
        }
        return wanted;
    }
}
