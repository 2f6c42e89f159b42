package org.vicinity.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadingFileTest {
    @TempDir
    private Path site;

    @Test
    void aBrokenVersionIsRefusedByNameAndLineAndTheLastGoodOneStays() throws IOException {
        ReloadingFile<String> file = words();
        Files.writeString(site.resolve("words.txt"), "\uFEFFgood");
        assertThat(file.refresh()).isTrue();
        assertThat(file.refresh()).isFalse();

        Files.writeString(site.resolve("words.txt"), "one\ncafé", ISO_8859_1);
        assertThat(file.refresh()).isFalse();
        assertThat(file.find()).contains("good");
        assertThat(file.findProblem())
                .contains("site/words.txt, line 2: the text is not UTF-8. The last good version stays in use.");

        Files.writeString(site.resolve("words.txt"), "mended");
        assertThat(file.refresh()).isTrue();
        assertThat(file.find()).contains("mended");
        assertThat(file.findProblem()).isEmpty();

        Files.delete(site.resolve("words.txt"));
        assertThat(file.refresh()).isTrue();
        assertThat(file.find()).isEmpty();
    }

    @Test
    void aFileThatIsTooLargeOrAFolderOrTripsItsParserIsNotUsed() throws IOException {
        ReloadingFile<Integer> file =
                new ReloadingFile<>(site, "n.txt", 1, content -> Integer.valueOf(Utf8Decoder.decode(content)));

        Files.writeString(site.resolve("n.txt"), "1".repeat(1025));
        file.refresh();
        assertThat(file.findProblem()).contains("site/n.txt: it is larger than 1 KB. The file is not used.");

        Files.writeString(site.resolve("n.txt"), "one");
        file.refresh();
        assertThat(file.findProblem().orElseThrow()).contains("it cannot be parsed");

        Files.delete(site.resolve("n.txt"));
        Files.createDirectory(site.resolve("n.txt"));
        file.refresh();
        assertThat(file.findProblem().orElseThrow()).contains("it is not a file");
        assertThat(file.find()).isEmpty();
    }

    @Test
    void aKubernetesVolumeIsFollowedWhenItsLinkIsSwapped() throws IOException {
        Files.writeString(Files.createDirectory(site.resolve("..first")).resolve("a.txt"), "one");
        Files.writeString(Files.createDirectory(site.resolve("..second")).resolve("a.txt"), "two");
        Files.createSymbolicLink(site.resolve("..data"), Path.of("..first"));
        Files.createSymbolicLink(site.resolve("a.txt"), Path.of("..data/a.txt"));
        ReloadingFileSet<String> set = texts("");
        set.refresh();
        assertThat(set.values()).isEqualTo(Map.of("a.txt", "one"));

        Files.move(
                Files.createSymbolicLink(site.resolve("..next"), Path.of("..second")),
                site.resolve("..data"),
                StandardCopyOption.ATOMIC_MOVE);

        assertThat(set.refresh()).isTrue();
        assertThat(set.values()).isEqualTo(Map.of("a.txt", "two"));
        assertThat(set.problems()).isEmpty();
    }

    @Test
    void theFilesOfASetComeAndGoAndTooManyChangeNothing() throws IOException {
        ReloadingFileSet<String> set = texts("notes/");
        assertThat(set.refresh()).isFalse();
        Path notes = Files.createDirectory(site.resolve("notes"));
        Files.writeString(notes.resolve("a"), "A");
        Files.writeString(notes.resolve("a~"), "An editor's copy");
        Files.writeString(notes.resolve("b"), "B");
        assertThat(set.refresh()).isTrue();

        Files.writeString(notes.resolve("c"), "C");
        assertThat(set.refresh()).isFalse();
        assertThat(set.values()).containsOnlyKeys("a", "b");
        assertThat(set.problems()).singleElement().asString().startsWith("site/notes/: it has more than 2 files");

        Files.delete(notes.resolve("a"));
        assertThat(set.refresh()).isTrue();
        assertThat(set.values()).containsOnlyKeys("b", "c");
        assertThat(set.problems()).isEmpty();
    }

    private ReloadingFile<String> words() {
        return new ReloadingFile<>(site, "words.txt", 1, Utf8Decoder::decode);
    }

    private ReloadingFileSet<String> texts(String subfolder) {
        return new ReloadingFileSet<>(
                site,
                new ReloadingFileSet.FileKind<>(
                        subfolder, name -> true, 2, 1, (name, content) -> Utf8Decoder.decode(content)));
    }
}
