package org.vicinity.web.site;

import org.springframework.http.MediaType;
import org.vicinity.site.InvalidFileException;

/** An image that has been checked. An SVG's size is in its own units. */
public record SiteImage(SiteFile file, double width, double height) {
    /** The names that an image beside the pages may have. */
    static final String NAME = "\\w[\\w.-]*\\.(svg|png|jpe?g)";

    static SiteImage parse(String name, byte[] content) {
        if (!name.matches(NAME)) {
            throw new InvalidFileException(
                    "an image's name must have only a-z, digits and dashes, and end in .svg, .png or .jpg");
        }
        if (name.endsWith(".svg")) {
            return SvgParser.parse(name, content);
        }
        return RasterImages.parse(name, name.endsWith(".png") ? MediaType.IMAGE_PNG : MediaType.IMAGE_JPEG, content);
    }

    public String href() {
        return file.href();
    }

    public boolean isRaster() {
        return !file.type().equals(SvgParser.SVG);
    }

    /** A logo of this shape is taken to spell out the site's name. */
    public boolean isWide() {
        return width >= 2 * height;
    }

    public long widthAt(int shownHeight) {
        return Math.max(1, Math.round(shownHeight * width / height));
    }
}
