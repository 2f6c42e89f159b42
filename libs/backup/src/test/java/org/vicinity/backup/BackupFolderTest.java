package org.vicinity.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.vicinity.backup.persistence.BackupTable;
import org.vicinity.errors.RefusedException;
import org.vicinity.indexing.IndexGeneration;

class BackupFolderTest {
    private static final BackupTable REVIEWS = new BackupTable("review", List.of("id"));
    private static final String PHOTO = "photos/01/01pppppppppppppppppp/1-thumb.jpg";

    @TempDir
    private Path root;

    @Test
    void anInterruptedBackupCanBeResumedButNotRestored() throws IOException {
        BackupFolder folder = new BackupFolder(root);
        folder.prepare();
        fill(folder);

        assertThatThrownBy(folder::readManifest).hasMessageContaining("not finished");
        folder.prepare();
        BackupManifest written = fill(folder);
        folder.finish(written);

        assertThat(folder.readManifest()).isEqualTo(written);
        assertThatCode(() -> folder.verify(written)).doesNotThrowAnyException();
        assertThatThrownBy(folder::prepare).hasMessageContaining("finished backup");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(root)))
                .isEqualTo("rwx------");
    }

    @Test
    void somebodysOwnFolderIsNeitherWrittenToNorTakenForABackup() throws IOException {
        Files.writeString(root.resolve("notes.txt"), "Mine");

        assertThatThrownBy(new BackupFolder(root)::prepare).hasMessageContaining("not empty");
        assertThatThrownBy(new BackupFolder(root)::readManifest).hasMessageContaining("not a backup");
    }

    @Test
    void damageIsFoundBeforeAnythingIsRestored() throws IOException {
        BackupFolder folder = new BackupFolder(root);
        BackupManifest manifest = fill(folder);
        Path rows = root.resolve("shard-0/review.tsv.gz");
        byte[] whole = Files.readAllBytes(rows);

        Files.write(rows, Arrays.copyOf(whole, whole.length - 3));
        assertThatThrownBy(() -> folder.verify(manifest))
                .hasMessageContaining("shard-0/review.tsv.gz is missing or cannot be read");

        folder.writeRows("shard-0", REVIEWS, out -> 0);
        assertThatThrownBy(() -> folder.verify(manifest)).hasMessageContaining("has 0 rows, and not 2");

        Files.write(rows, whole);
        Files.write(root.resolve(PHOTO), new byte[] {2});
        assertThatThrownBy(() -> folder.verify(manifest)).hasMessageContaining("photos/01 is missing or has changed");
    }

    @Test
    void neitherAKeyNorAManifestLeadsOutOfTheFolderOrIntoSql() {
        assertThat(Stream.of(PHOTO, "uploads/../../etc/passwd", "photos/../x.jpg")
                        .filter(BackupFolder::isValidKey))
                .containsExactly(PHOTO);
        assertThatThrownBy(() -> new BackupTable("review; DROP TABLE account", List.of()))
                .isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> new BackupFolder(root).readRows("..", REVIEWS)).isInstanceOf(RefusedException.class);
    }

    private static BackupManifest fill(BackupFolder folder) throws IOException {
        long rows = folder.writeRows("shard-0", REVIEWS, out -> {
            new PrintStream(out, false, UTF_8).print("one\ntwo\n");
            return 2;
        });
        folder.write(folder.objectPath(PHOTO), out -> out.write(1));
        return new BackupManifest(
                BackupManifest.FORMAT,
                "an id",
                Instant.EPOCH,
                Map.of(
                        "shard-0",
                        new BackupManifest.DatabaseDump(6, List.of(new BackupManifest.TableDump(REVIEWS, rows)))),
                folder.digestPhotos(),
                folder.digestSite(),
                new IndexGeneration(Map.of("ramen", 4.125)));
    }
}
