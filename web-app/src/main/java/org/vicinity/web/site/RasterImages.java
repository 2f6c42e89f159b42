package org.vicinity.web.site;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.springframework.http.MediaType;
import org.vicinity.site.InvalidFileException;

/** Decodes PNG and JPEG images, in bounded memory. */
final class RasterImages {
    private static final int MAX_SIDE = 4096;
    private static final int MAX_DECODED_SIDE = 1500;

    /** @param pixels fewer than the image has, if it is large */
    private record Decoded(int width, int height, BufferedImage pixels) {}

    private RasterImages() {}

    /** Decodes the whole image, so that one that is cut short is refused. */
    static SiteImage parse(String name, MediaType type, byte[] content) {
        Decoded decoded = decode(type, content);
        return new SiteImage(new SiteFile(name, type, content), decoded.width(), decoded.height());
    }

    static BufferedImage pixelsOf(SiteImage image) {
        return decode(image.file().type(), image.file().content()).pixels();
    }

    private static Decoded decode(MediaType type, byte[] content) {
        String broken = "it is not a complete " + type.getSubtype().toUpperCase(Locale.ROOT) + " image";
        ImageReader reader = ImageIO.getImageReadersByMIMEType(type.toString()).next();
        // The JPEG decoder only warns of a missing end, and fills in the rest.
        reader.addIIOReadWarningListener((source, warning) -> {
            if (warning.matches("(?is).*(truncated|premature).*")) {
                throw new InvalidFileException(broken);
            }
        });
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            reader.setInput(in, true, true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            if (Math.max(width, height) > MAX_SIDE) {
                throw new InvalidFileException("it is more than " + MAX_SIDE + " pixels wide or high");
            }
            int step = 1 + Math.max(width, height) / MAX_DECODED_SIDE;
            ImageReadParam subsampled = reader.getDefaultReadParam();
            subsampled.setSourceSubsampling(step, step, 0, 0);
            return new Decoded(width, height, reader.read(0, subsampled));
        } catch (IOException e) {
            throw new InvalidFileException(broken);
        } finally {
            reader.dispose();
        }
    }
}
