package org.vicinity.web.site;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.springframework.http.MediaType;
import org.vicinity.site.RgbColor;

/**
 * Draws the picture for a link preview, which cannot be an SVG. It has no words, since a server may have no fonts, and
 * the preview shows the site's name beside it.
 */
final class PreviewImages {
    private static final int WIDTH = 1200;
    private static final int HEIGHT = 630;
    private static final int BAND_HEIGHT = 40;
    private static final double LOGO_WIDTH = 800;
    private static final double LOGO_HEIGHT = 340;

    private PreviewImages() {}

    /** On white, like the header for which the logo was chosen. */
    static SiteImage withLogo(SiteImage logo, RgbColor color) {
        return draw(Color.WHITE, canvas -> {
            double scale = Math.min(LOGO_WIDTH / logo.width(), LOGO_HEIGHT / logo.height());
            int width = (int) Math.ceil(logo.width() * scale);
            int height = (int) Math.ceil(logo.height() * scale);
            int top = (HEIGHT - BAND_HEIGHT - height) / 2;
            canvas.drawImage(RasterImages.pixelsOf(logo), (WIDTH - width) / 2, top, width, height, null);
            canvas.setColor(toAwt(color));
            canvas.fillRect(0, HEIGHT - BAND_HEIGHT, WIDTH, BAND_HEIGHT);
        });
    }

    static SiteImage withPin(RgbColor background) {
        return draw(toAwt(background), canvas -> {
            canvas.translate(WIDTH / 2, HEIGHT / 2);
            canvas.setColor(toAwt(background.mixedWith(RgbColor.WHITE, 0.12)));
            canvas.setStroke(new BasicStroke(2));
            for (int radius = 220; radius < WIDTH / 2; radius += 110) {
                canvas.draw(circle(0, radius));
            }
            Path2D tip = new Path2D.Double();
            tip.moveTo(-90, -35);
            tip.curveTo(-90, 15, -56, 60, 0, 115);
            tip.curveTo(56, 60, 90, 15, 90, -35);
            canvas.setColor(Color.WHITE);
            canvas.fill(tip);
            canvas.fill(circle(-35, 90));
            canvas.setColor(toAwt(background));
            canvas.fill(circle(-35, 38));
        });
    }

    private static SiteImage draw(Color background, Consumer<Graphics2D> drawing) {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
        canvas.setColor(background);
        canvas.fillRect(0, 0, WIDTH, HEIGHT);
        drawing.accept(canvas);
        canvas.dispose();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new SiteImage(new SiteFile("preview.png", MediaType.IMAGE_PNG, png.toByteArray()), WIDTH, HEIGHT);
    }

    private static Ellipse2D circle(double y, double radius) {
        return new Ellipse2D.Double(-radius, y - radius, 2 * radius, 2 * radius);
    }

    private static Color toAwt(RgbColor color) {
        return new Color(color.red(), color.green(), color.blue());
    }
}
