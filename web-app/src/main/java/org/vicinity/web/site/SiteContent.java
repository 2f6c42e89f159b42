package org.vicinity.web.site;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.actuate.info.Info;
import org.springframework.boot.actuate.info.InfoContributor;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.vicinity.site.ReloadingFileSet;
import org.vicinity.site.SiteSettings;

/** Keeps the branding and the pages current with the site's folder. A request reads them from memory. */
@Component
public final class SiteContent implements InfoContributor {
    private final SiteSettings settings;
    private final @Nullable FileSets files;
    private volatile Branding branding;
    private volatile SitePages pages = new SitePages(List.of(), Map.of());
    private volatile List<String> problems = List.of();

    private record FileSets(
            ReloadingFileSet<SiteImage> brandImages,
            ReloadingFileSet<MarkdownPage> texts,
            ReloadingFileSet<SiteImage> pageImages) {
        static FileSets in(Path folder) {
            return new FileSets(
                    new ReloadingFileSet<>(folder, Branding.FILES),
                    new ReloadingFileSet<>(folder, SitePages.TEXTS),
                    new ReloadingFileSet<>(folder, SitePages.IMAGES));
        }
    }

    SiteContent(SiteSettings settings) {
        this.settings = settings;
        this.files = settings.findFolder().map(FileSets::in).orElse(null);
        this.branding = Branding.of(settings, Map.of());
        refresh();
    }

    public Branding branding() {
        return branding;
    }

    public SitePages pages() {
        return pages;
    }

    /** The files that are refused, each with its name, its line and the reason. */
    public List<String> problems() {
        return problems;
    }

    /** {@code up} and {@code status} print these. */
    @Override
    public void contribute(Info.Builder info) {
        info.withDetail("notices", problems);
    }

    @Scheduled(fixedDelay = 1000)
    synchronized void refresh() {
        if (files == null) {
            return;
        }
        if (files.brandImages().refresh()) {
            branding = Branding.of(settings, files.brandImages().values());
        }
        boolean textsChanged = files.texts().refresh();
        boolean imagesChanged = files.pageImages().refresh();
        if (textsChanged || imagesChanged) {
            pages = new SitePages(
                    files.texts().values().values(), files.pageImages().values());
        }
        problems = Stream.of(files.brandImages(), files.texts(), files.pageImages())
                .flatMap(set -> set.problems().stream())
                .distinct()
                .toList();
    }
}
