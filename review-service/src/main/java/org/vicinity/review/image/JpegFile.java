package org.vicinity.review.image;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses a JPEG's segments up to its end marker and strips its metadata. What phones append after the marker (a video,
 * a depth map) is dropped.
 */
final class JpegFile {
    private static final int BASELINE = 0xC0;
    private static final int EXTENDED = 0xC1;
    private static final int PROGRESSIVE = 0xC2;
    private static final int HUFFMAN_TABLES = 0xC4;
    private static final int END = 0xD9;
    private static final int SCAN = 0xDA;
    private static final int QUANTISATION_TABLES = 0xDB;
    private static final int RESTART_INTERVAL = 0xDD;
    private static final int JFIF = 0xE0;
    private static final int EXIF = 0xE1;
    private static final int ICC = 0xE2;
    private static final int ADOBE = 0xEE;
    private static final String ICC_PREFIX = "ICC_PROFILE\0";
    private static final int CMYK_COMPONENTS = 4;

    private static final int MAX_SEGMENTS = 2000;
    /** Each scan costs a pass over the whole picture. Encoders write about 10, and 18 for CMYK. */
    private static final int MAX_SCANS = 64;

    private static final long MAX_SCANNED_PIXELS = 14 * ImageProcessor.MAX_PIXELS;
    private static final int MAX_STRAY_BYTES = 32;
    private static final Pattern STRAY_BYTES_WARNING = Pattern.compile("(\\d{1,9}) extraneous bytes");
    private static final Pattern DAMAGE_WARNING =
            Pattern.compile("Corrupt JPEG|Truncated|Premature|Inconsistent progression");

    private final ByteBuffer in;
    private final ByteBuffer out;
    private final Map<Integer, ByteBuffer> profileSegments = new TreeMap<>();
    private @Nullable ByteBuffer frame;
    private int orientation = ExifOrientation.UPRIGHT;
    private int scans;

    JpegFile(byte[] upload) {
        in = ByteBuffer.wrap(upload);
        out = ByteBuffer.allocate(upload.length);
    }

    /**
     * The decoder paints what it cannot read grey and only warns, so its warnings are checked. Some cameras leave stray
     * bytes or pad with zeros, which is tolerated.
     */
    static boolean indicatesDamage(String warning, ByteBuffer file) {
        Matcher stray = STRAY_BYTES_WARNING.matcher(warning);
        if (stray.find()) {
            return Integer.parseInt(stray.group(1)) > MAX_STRAY_BYTES && file.getLong(file.limit() - 10) != 0;
        }
        return DAMAGE_WARNING.matcher(warning).find();
    }

    StrippedImage strip() {
        out.put(in.slice(0, 2));
        int at = nextMarker(2);
        for (int segments = 0; ImageByteReader.readUnsignedByte(in, at + 1) != END; segments++) {
            if (segments == MAX_SEGMENTS) {
                throw ImageErrors.unsupported("is split into too many parts");
            }
            int marker = ImageByteReader.readUnsignedByte(in, at + 1);
            int end = at + 2 + in.getChar(at + 2);
            int next = nextMarker(end);
            processSegment(marker, in.slice(at, (marker == SCAN ? next : end) - at));
            at = next;
        }
        if (frame == null || scans == 0) {
            throw ImageErrors.damaged();
        }
        ImageDimensions dimensions = dimensions(frame);
        if (scans > MAX_SCANS || scans * dimensions.pixels() > MAX_SCANNED_PIXELS) {
            throw ImageErrors.unsupported("is saved in too many progressive passes");
        }
        out.put(in.slice(at, 2)).flip();
        int components = ImageByteReader.readUnsignedByte(frame, 9);
        // With several scans the decoder keeps two bytes for every sample until the last one.
        long workingBytes = scans > 1 ? 2L * components * dimensions.pixels() : 0;
        if (components == CMYK_COMPONENTS) {
            // CMYK values mean nothing without their profile, so here the decoder applies it, into a second image.
            return new StrippedImage(
                    ImageFormat.JPEG, dimensions, withProfile(), 7, workingBytes, orientation, ByteBuffer.allocate(0));
        }
        return new StrippedImage(ImageFormat.JPEG, dimensions, out, 3, workingBytes, orientation, profile());
    }

    private void processSegment(int marker, ByteBuffer segment) {
        ByteBuffer body = segment.slice(4, segment.limit() - 4);
        switch (marker) {
            case BASELINE, EXTENDED, PROGRESSIVE -> {
                if (frame != null) {
                    throw ImageErrors.damaged();
                }
                if (body.get(0) != 8) {
                    throw ImageErrors.unsupported("is a JPEG with more than 8 bits for each colour");
                }
                dimensions(segment);
                frame = segment.duplicate();
                out.put(segment);
            }
            case SCAN -> {
                scans++;
                out.put(segment);
            }
            case HUFFMAN_TABLES, QUANTISATION_TABLES, RESTART_INTERVAL -> out.put(segment);
            case JFIF, ADOBE -> {
                // These two segments say how the colours are encoded.
                if (ImageByteReader.startsWith(body, "JFIF\0") || ImageByteReader.startsWith(body, "Adobe")) {
                    out.put(segment);
                }
            }
            case EXIF -> {
                if (orientation == ExifOrientation.UPRIGHT
                        && ImageByteReader.startsWith(body, ExifOrientation.PREFIX)) {
                    orientation = ExifOrientation.read(body);
                }
            }
            case ICC -> {
                if (ImageByteReader.startsWith(body, ICC_PREFIX)) {
                    profileSegments.put(ImageByteReader.readUnsignedByte(body, ICC_PREFIX.length()), segment);
                }
            }
            default -> {
                if (marker < JFIF) {
                    throw scans == 0 && (marker & 0xF0) == BASELINE
                            ? ImageErrors.unsupported("is a lossless or arithmetic-coded JPEG")
                            : ImageErrors.damaged();
                }
            }
        }
    }

    private static ImageDimensions dimensions(ByteBuffer frame) {
        return ImageDimensions.checked(frame.getChar(7), frame.getChar(5));
    }

    /** Skips entropy-coded data, in which 0xFF is followed by zero or a restart number. */
    private int nextMarker(int from) {
        for (int at = from; ; at++) {
            if (in.get(at) == (byte) 0xFF) {
                int next = ImageByteReader.readUnsignedByte(in, at + 1);
                if (next != 0 && next != 0xFF && (next & 0xF8) != 0xD0) {
                    return at;
                }
            }
        }
    }

    private ByteBuffer profile() {
        int header = 4 + ICC_PREFIX.length() + 2;
        ByteBuffer profile = ByteBuffer.allocate(profileBytes());
        profileSegments.values().forEach(segment -> profile.put(segment.slice(header, segment.limit() - header)));
        return profile.flip();
    }

    private ByteBuffer withProfile() {
        ByteBuffer file = ByteBuffer.allocate(out.limit() + profileBytes()).put(out.slice(0, 2));
        profileSegments.values().forEach(file::put);
        return file.put(out.position(2)).flip();
    }

    private int profileBytes() {
        return IccConverter.checkProfileSize(
                profileSegments.values().stream().mapToInt(ByteBuffer::limit).sum());
    }
}
