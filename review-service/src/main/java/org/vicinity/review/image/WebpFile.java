package org.vicinity.review.image;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Parses a WebP's chunks, and builds the simplest file that has the same pixels. */
final class WebpFile {
    private static final String LOSSY = "VP8 ";
    private static final String LOSSLESS = "VP8L";
    private static final String ALPHA = "ALPH";
    private static final String CANVAS = "VP8X";
    private static final Set<String> KEPT_CHUNKS = Set.of(LOSSY, LOSSLESS, ALPHA, "EXIF", "ICCP");
    private static final int HAS_ALPHA = 0x10;
    private static final int SIDE_MASK = 0x3FFF;
    private static final int LOSSLESS_HEADER_BYTES = 5;
    /** Lossless data, which includes transparency, can only be decoded whole, at four bytes a pixel. */
    private static final long MAX_LOSSLESS_PIXELS = 4096 * 4096;

    private final ByteBuffer in;
    private final Map<String, ByteBuffer> chunks = new HashMap<>();

    WebpFile(byte[] upload) {
        in = ByteBuffer.wrap(upload).order(LITTLE_ENDIAN);
    }

    /** Whether the decoder ran out of data and read on into the padding. */
    static boolean isOverrun(ByteBuffer file, long position) {
        return position > file.getInt(4) + 8L + Long.BYTES;
    }

    StrippedImage strip() {
        int end = 8 + in.slice(8, in.getInt(4)).limit();
        for (int at = 12; at + 8 <= end; ) {
            String name = ImageByteReader.readTag(in, at, 4);
            ByteBuffer body = in.slice(at + 8, in.getInt(at + 4)).order(LITTLE_ENDIAN);
            if (name.equals("ANIM") || name.equals("ANMF")) {
                throw ImageErrors.animated();
            }
            if (name.equals(CANVAS)) {
                ImageDimensions.checked((body.getInt(4) & 0xFFFFFF) + 1, (body.getInt(6) >>> 8) + 1);
            }
            if (KEPT_CHUNKS.contains(name)) {
                chunks.putIfAbsent(name, body);
            }
            at += 8 + body.limit() + body.limit() % 2;
        }
        return chunks.containsKey(LOSSLESS) ? stripLossless(chunk(LOSSLESS)) : stripLossy(chunk(LOSSY), chunk(ALPHA));
    }

    private StrippedImage stripLossless(ByteBuffer image) {
        int header = image.getInt(1);
        ImageDimensions dimensions =
                ImageDimensions.checked((header & SIDE_MASK) + 1, ((header >> 14) & SIDE_MASK) + 1);
        checkLossless(dimensions, image.slice(LOSSLESS_HEADER_BYTES, image.limit() - LOSSLESS_HEADER_BYTES));
        ByteBuffer out = putChunk(startFile(dimensions), LOSSLESS, image);
        // The decoder needs all four channels to follow the data, even when the picture is opaque.
        out.put(24, (byte) (out.get(24) | HAS_ALPHA));
        return finishFile(out, dimensions, 4, dimensions.pixels());
    }

    private StrippedImage stripLossy(ByteBuffer image, ByteBuffer alpha) {
        if (!ImageByteReader.readTag(image, 3, 3).equals("\235\001\052")) {
            throw ImageErrors.damaged();
        }
        ImageDimensions dimensions =
                ImageDimensions.checked(image.getChar(6) & SIDE_MASK, image.getChar(8) & SIDE_MASK);
        if (alpha.limit() == 0) {
            return finishFile(putChunk(startFile(dimensions), LOSSY, image), dimensions, 3, dimensions.pixels());
        }
        if ((alpha.get(0) & 3) != 1) {
            throw ImageErrors.unsupported("is a WebP with uncompressed transparency");
        }
        checkLossless(dimensions, alpha.slice(1, alpha.limit() - 1));
        ByteBuffer canvas = ByteBuffer.allocate(11)
                .order(LITTLE_ENDIAN)
                .putInt(0, HAS_ALPHA)
                .putInt(4, dimensions.width() - 1)
                .putInt(7, dimensions.height() - 1)
                .limit(10);
        ByteBuffer out =
                putChunk(putChunk(putChunk(startFile(dimensions), CANVAS, canvas), ALPHA, alpha), LOSSY, image);
        return finishFile(out, dimensions, 4, 5 * dimensions.pixels());
    }

    private static void checkLossless(ImageDimensions dimensions, ByteBuffer data) {
        if (dimensions.pixels() > MAX_LOSSLESS_PIXELS) {
            throw ImageErrors.tooLarge("A lossless or transparent WebP may have at most 16 megapixels."
                    + " Scale it down, or send it as a JPEG or PNG.");
        }
        new WebpLosslessCheck(data).check(dimensions);
    }

    /**
     * The buffer is padded, because the decoder reads a little ahead and rejects a file that is very small for its
     * dimensions, such as a single-colour one, as a decompression bomb.
     */
    private ByteBuffer startFile(ImageDimensions dimensions) {
        return ByteBuffer.allocate(in.limit() + 64 + (int) (dimensions.pixels() / 256))
                .order(LITTLE_ENDIAN)
                .put(in.slice(0, 12));
    }

    private static ByteBuffer putChunk(ByteBuffer out, String name, ByteBuffer body) {
        int length = body.limit();
        return out.put(name.getBytes(US_ASCII)).putInt(length).put(body).put(new byte[length % 2]);
    }

    private StrippedImage finishFile(ByteBuffer out, ImageDimensions dimensions, int bytesPerPixel, long workingBytes) {
        out.putInt(4, out.position() - 8).clear();
        ByteBuffer profile = chunk("ICCP");
        IccConverter.checkProfileSize(profile.limit());
        return new StrippedImage(
                ImageFormat.WEBP,
                dimensions,
                out,
                bytesPerPixel,
                workingBytes,
                ExifOrientation.read(chunk("EXIF")),
                profile);
    }

    private ByteBuffer chunk(String name) {
        return chunks.getOrDefault(name, ByteBuffer.allocate(0));
    }
}
