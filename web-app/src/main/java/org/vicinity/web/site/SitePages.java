package org.vicinity.web.site;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.vicinity.site.ReloadingFileSet;

/** The operator's pages, and the images beside them. */
public final class SitePages {
    static final ReloadingFileSet.FileKind<SiteImage> IMAGES =
            new ReloadingFileSet.FileKind<>("pages/", SitePages::isImage, 30, 1024, SiteImage::parse);

    /** Takes every other file, so that the operator is told why one such as {@code Terms.txt} does not show. */
    static final ReloadingFileSet.FileKind<MarkdownPage> TEXTS =
            new ReloadingFileSet.FileKind<>("pages/", name -> !isImage(name), 100, 256, MarkdownPageParser::parse);

    /** That of the web app's own words. */
    private static final String SITE_LANGUAGE = "en";

    private final Map<String, List<MarkdownPage>> versionsByName;
    private final Map<String, SiteImage> images;

    SitePages(Collection<MarkdownPage> pages, Map<String, SiteImage> images) {
        this.versionsByName =
                pages.stream().collect(Collectors.groupingBy(MarkdownPage::name, TreeMap::new, Collectors.toList()));
        this.images = images;
    }

    /** Every page in the order of their names, each in the language that suits best. */
    public List<MarkdownPage> all(String acceptLanguage) {
        List<String> wanted = versionsByName.isEmpty() ? List.of() : languagesIn(acceptLanguage);
        return versionsByName.values().stream()
                .map(versions -> choose(versions, wanted))
                .toList();
    }

    public Optional<MarkdownPage> find(String name, String acceptLanguage) {
        return Optional.ofNullable(versionsByName.get(name))
                .map(versions -> choose(versions, languagesIn(acceptLanguage)));
    }

    public Optional<SiteImage> findImage(String name) {
        return Optional.ofNullable(images.get(name));
    }

    /**
     * The file without a language is for a visitor whom no other suits. It also counts as being in the site's language,
     * so that a visitor who prefers that one is not given their second choice.
     */
    private static MarkdownPage choose(List<MarkdownPage> versions, List<String> wanted) {
        Stream<MarkdownPage> suited = wanted.stream()
                .flatMap(tag -> Stream.concat(
                        inLanguage(versions, tag),
                        primaryOf(tag).equals(SITE_LANGUAGE) ? tagged(versions, "") : Stream.empty()));
        return Stream.of(suited, tagged(versions, ""), inLanguage(versions, SITE_LANGUAGE))
                .flatMap(candidates -> candidates)
                .findFirst()
                .orElse(versions.get(0));
    }

    /** For {@code pt-BR}: that, then {@code pt}, then any other Portuguese. */
    private static Stream<MarkdownPage> inLanguage(List<MarkdownPage> versions, String tag) {
        return Stream.of(
                        tagged(versions, tag),
                        tagged(versions, primaryOf(tag)),
                        versions.stream()
                                .filter(page -> primaryOf(page.language()).equals(primaryOf(tag))))
                .flatMap(candidates -> candidates);
    }

    private static Stream<MarkdownPage> tagged(List<MarkdownPage> versions, String tag) {
        return versions.stream().filter(page -> page.language().equalsIgnoreCase(tag));
    }

    private static String primaryOf(String tag) {
        int dash = tag.indexOf('-');
        return dash < 0 ? tag : tag.substring(0, dash);
    }

    /** Best first, in lower case. A malformed header asks for none. */
    private static List<String> languagesIn(String acceptLanguage) {
        try {
            return Locale.LanguageRange.parse(acceptLanguage).stream()
                    .filter(range -> range.getWeight() > 0)
                    .map(Locale.LanguageRange::getRange)
                    .toList();
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return List.of();
        }
    }

    private static boolean isImage(String name) {
        return name.matches("(?i).*\\.(svg|png|jpe?g|gif|webp)");
    }
}
