package org.vicinity.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteFolderCopierTest {
    @TempDir
    private Path temp;

    private Path site;
    private BackupFolder backup;
    private SiteFolderCopier copier;

    @BeforeEach
    void writeASite() throws IOException {
        site = temp.resolve("site");
        Files.writeString(Files.createDirectories(site.resolve("pages")).resolve("terms.md"), "# Terms");
        Files.writeString(site.resolve("logo.svg"), "<svg/>");
        backup = new BackupFolder(temp.resolve("backup"));
        copier = new SiteFolderCopier(site, backup);
    }

    @Test
    void aRestoreMakesTheFolderWhatItWasAndLosesNoLaterFile() throws IOException {
        assertThat(copier.save()).isEmpty();
        Files.delete(site.resolve("logo.svg"));
        Files.writeString(site.resolve("pages/terms.md"), "# Newer terms");
        Files.writeString(site.resolve("pages/about.md"), "# About");

        String notice = copier.restore().get(0);

        assertThat(SiteFolderCopier.scan(site).digests()).containsOnlyKeys("logo.svg", "pages/terms.md");
        assertThat(site.resolve("pages/terms.md")).hasContent("# Terms");
        Path aside = Path.of(notice.replaceFirst(".* now in (.*)\\.$", "$1"));
        assertThat(aside.resolve("pages/terms.md")).hasContent("# Newer terms");
        assertThat(aside.resolve("pages/about.md")).hasContent("# About");
        assertThat(copier.restore()).isEmpty();
    }

    @Test
    void aNewMachineGetsTheFolderAndOneWithoutTheSettingIsToldWhereItIs() throws IOException {
        copier.save();

        assertThat(new SiteFolderCopier(temp.resolve("new/site"), backup).restore())
                .isEmpty();
        assertThat(temp.resolve("new/site/pages/terms.md")).hasContent("# Terms");
        assertThat(new SiteFolderCopier(null, backup).restore())
                .singleElement()
                .asString()
                .contains("not restored", backup.site().toString());
    }

    @Test
    void aBackupOfAnEarlierReleaseLeavesTheFolderAlone() throws IOException {
        Files.writeString(Files.createDirectories(backup.root()).resolve("manifest.json"), """
                {"format": 1, "id": "old", "taken_at": "2027-01-01T00:00:00Z", "databases": {}, "photos": {}}""");

        backup.verify(backup.readManifest());

        assertThat(copier.restore()).isEmpty();
        assertThat(site.resolve("logo.svg")).exists();
    }

    @Test
    void linksAreFollowedHiddenFilesSkippedAndWhatCannotBeReadIsNamed() throws IOException {
        Files.writeString(Files.createDirectory(site.resolve("..data")).resolve("icon.svg"), "<svg/>");
        Files.createSymbolicLink(site.resolve("icon.svg"), Path.of("..data/icon.svg"));
        Files.createSymbolicLink(site.resolve("gone.png"), Path.of("nowhere"));

        assertThat(copier.save()).containsExactly("site/gone.png cannot be read, and is not in the backup.");

        assertThat(backup.digestSite()).containsOnlyKeys("icon.svg", "logo.svg", "pages/terms.md");
        assertThat(Files.isSymbolicLink(backup.site().resolve("icon.svg"))).isFalse();
    }

    @Test
    void backupsThatAreKeptInTheSitesFolderAreNeitherCopiedNorMoved() throws IOException {
        BackupFolder first = new BackupFolder(site.resolve("backups/first"));
        BackupFolder second = new BackupFolder(site.resolve("backups/second"));
        new SiteFolderCopier(site, first).save();
        new SiteFolderCopier(site, second).save();

        assertThat(new SiteFolderCopier(site, first).restore()).isEmpty();

        assertThat(second.site().resolve("backups")).doesNotExist();
        assertThat(second.digestSite()).containsOnlyKeys("logo.svg", "pages/terms.md");
    }

    @Test
    void restoringAPageLeavesTheOperatorsDraftOfIt() throws IOException {
        Path draft = Files.writeString(site.resolve("pages/terms.md.draft"), "# Next year");
        copier.save();
        Files.delete(site.resolve("pages/terms.md"));

        copier.restore();

        assertThat(site.resolve("pages/terms.md")).hasContent("# Terms");
        assertThat(draft).hasContent("# Next year");
    }

    @Test
    void aChangedFileMakesTheBackupDamaged() throws IOException {
        copier.save();
        BackupManifest manifest = new BackupManifest(
                BackupManifest.FORMAT, "id", Instant.EPOCH, Map.of(), Map.of(), backup.digestSite(), null);
        assertThatCode(() -> backup.verify(manifest)).doesNotThrowAnyException();

        Files.writeString(backup.site().resolve("pages/terms.md"), "# Other");

        assertThatThrownBy(() -> backup.verify(manifest)).hasMessageContaining("site/pages/terms.md is missing or has");
    }
}
