package org.vicinity.placefiles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BiConsumer;
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;

/** Maps that spill into a temporary file, so that the heap does not grow with the input. Not thread-safe. */
public final class DiskBackedMaps implements AutoCloseable {
    private static final int CACHE_MB = 16;
    private static final int MAX_UNSAVED_BYTES = 24 << 20;

    private final Path file;
    private final MVStore store;

    private DiskBackedMaps(Path file) {
        this.file = file;
        store = new MVStore.Builder()
                .fileName(file.toString())
                .cacheSize(CACHE_MB)
                .autoCommitDisabled()
                .open();
        // Nothing here has to survive a crash, so replaced pages can be written over at once.
        store.setRetentionTime(0);
        store.setVersionsToKeep(0);
    }

    public static DiskBackedMaps create() throws IOException {
        Path file = Files.createTempFile("vicinity-import-", ".scratch");
        file.toFile().deleteOnExit();
        return new DiskBackedMaps(file);
    }

    /** Write to it through {@link #put}, and do not iterate over it meanwhile. */
    public <K, V> Map<K, V> map(String name) {
        return store.openMap(name);
    }

    public <K, V> void put(Map<K, V> map, K key, V value) {
        map.put(key, value);
        if (store.getUnsavedMemory() > MAX_UNSAVED_BYTES) {
            store.commit();
        }
    }

    /** Visits the entries in the order of their keys. The action may write to other maps. */
    <K, V> void forEach(Map<K, V> map, BiConsumer<K, V> action) {
        MVMap<K, V> sorted = (MVMap<K, V>) map;
        for (K key = sorted.firstKey(); key != null; key = sorted.higherKey(key)) {
            action.accept(key, sorted.get(key));
        }
    }

    @Override
    public void close() throws IOException {
        store.closeImmediately();
        Files.deleteIfExists(file);
    }
}
