package org.vicinity.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.vicinity.site.InvalidFileException;
import org.vicinity.site.ReloadingFileSet;
import org.vicinity.site.SiteSettings;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The images and colours that the site shows: the operator's, and built-in ones for the rest.
 *
 * @param touchIcon for a phone's home screen; null unless there is a PNG for it
 * @param theme null for the built-in colour, whose shades are in {@code base.css}
 */
public record Branding(
        SiteImage logo,
        SiteImage icon,
        @Nullable SiteImage touchIcon,
        SiteImage preview,
        @Nullable SiteFile theme,
        SiteFile manifest) {

    /** Also takes names such as {@code Logo.jpg}, so that the operator is told why that file does not show. */
    static final ReloadingFileSet.FileKind<SiteImage> FILES = new ReloadingFileSet.FileKind<>(
            "",
            name -> name.matches("(?i)(logo|icon|preview)\\.(svg|png|jpe?g|gif|webp|ico)"),
            20,
            1024,
            Branding::parse);

    private static final List<String> NAMES =
            List.of("logo.svg", "logo.png", "icon.svg", "icon.png", "preview.png", "preview.jpg");

    /** @param own the good images of the site's folder, by name */
    static Branding of(SiteSettings site, Map<String, SiteImage> own) {
        Palette palette = Palette.of(site.color());
        List<SiteImage> logos = imagesNamed(own, "logo.svg", "logo.png");
        List<SiteImage> icons = imagesNamed(own, "icon.svg", "icon.png");
        if (icons.isEmpty()) {
            icons = logos.stream().filter(logo -> !logo.isWide()).toList();
        }
        if (icons.isEmpty()) {
            String pin = new String(builtIn("pin.svg"), UTF_8)
                    .replace(SiteSettings.DEFAULT_COLOR, palette.brand().hex());
            icons = List.of(SiteImage.parse("pin.svg", pin.getBytes(UTF_8)));
        }
        return new Branding(
                logos.isEmpty() ? icons.get(0) : logos.get(0),
                icons.get(0),
                icons.stream().filter(SiteImage::isRaster).findFirst().orElse(null),
                preview(site, own, palette),
                site.hasOwnColor()
                        ? new SiteFile(
                                "theme.css",
                                new MediaType("text", "css"),
                                palette.css().getBytes(UTF_8))
                        : null,
                manifest(site, icons));
    }

    Optional<SiteFile> find(String name) {
        Stream<SiteImage> images = Stream.concat(Stream.of(logo, icon, preview), Stream.ofNullable(touchIcon));
        return Stream.of(images.map(SiteImage::file), Stream.of(manifest), Stream.ofNullable(theme))
                .flatMap(files -> files)
                .filter(file -> file.name().equals(name))
                .findFirst();
    }

    private static SiteImage parse(String name, byte[] content) {
        if (!NAMES.contains(name)) {
            throw new InvalidFileException("its name must be one of " + String.join(", ", NAMES));
        }
        return SiteImage.parse(name, content);
    }

    /** The built-in picture says Vicinity, so it serves only a site that has nothing of its own. */
    private static SiteImage preview(SiteSettings site, Map<String, SiteImage> own, Palette palette) {
        List<SiteImage> given = imagesNamed(own, "preview.png", "preview.jpg");
        List<SiteImage> logos = imagesNamed(own, "logo.png", "icon.png");
        if (!given.isEmpty()) {
            return given.get(0);
        }
        if (!logos.isEmpty()) {
            return PreviewImages.withLogo(logos.get(0), site.color());
        }
        return site.hasOwnName() || site.hasOwnColor() || !own.isEmpty()
                ? PreviewImages.withPin(palette.brand())
                : SiteImage.parse("preview.png", builtIn("preview.png"));
    }

    private static SiteFile manifest(SiteSettings site, List<SiteImage> icons) {
        ObjectNode manifest = JsonMapper.shared()
                .createObjectNode()
                .put("name", site.name())
                .put("description", site.tagline().isEmpty() ? null : site.tagline())
                .put("start_url", "/")
                .put("theme_color", site.color().hex());
        for (SiteImage icon : icons) {
            manifest.withArrayProperty("icons")
                    .addObject()
                    .put("src", icon.href())
                    .put("type", icon.file().type().toString())
                    .put("sizes", icon.isRaster() ? (int) icon.width() + "x" + (int) icon.height() : "any");
        }
        return new SiteFile(
                "manifest.webmanifest",
                new MediaType("application", "manifest+json"),
                manifest.removeNulls().toString().getBytes(UTF_8));
    }

    private static List<SiteImage> imagesNamed(Map<String, SiteImage> images, String... names) {
        return Stream.of(names).map(images::get).filter(Objects::nonNull).toList();
    }

    private static byte[] builtIn(String name) {
        try {
            return new ClassPathResource(name, Branding.class).getContentAsByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
