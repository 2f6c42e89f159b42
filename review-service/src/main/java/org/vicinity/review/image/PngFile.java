package org.vicinity.review.image;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;

/**
 * Parses a PNG's chunks and strips its metadata. Text chunks, which may be compressed a thousand to one, are dropped
 * unread.
 */
final class PngFile {
    private static final int SIGNATURE_BYTES = 8;
    private static final int FRAMING_BYTES = 12;
    private static final int PALETTE = 3;

    private final ByteBuffer in;

    PngFile(byte[] upload) {
        in = ByteBuffer.wrap(upload);
    }

    StrippedImage strip() {
        if (!ImageByteReader.readTag(in, 12, 4).equals("IHDR")) {
            throw ImageErrors.damaged();
        }
        ImageDimensions dimensions =
                ImageDimensions.checked(Integer.toUnsignedLong(in.getInt(16)), Integer.toUnsignedLong(in.getInt(20)));
        ByteBuffer out = ByteBuffer.allocate(in.limit()).put(in.slice(0, SIGNATURE_BYTES));
        ByteBuffer compressedProfile = ByteBuffer.allocate(0);
        ByteBuffer exif = ByteBuffer.allocate(0);
        String name = "";
        for (int at = SIGNATURE_BYTES; !name.equals("IEND"); at += in.getInt(at) + FRAMING_BYTES) {
            ByteBuffer body = in.slice(at + 8, in.getInt(at));
            name = ImageByteReader.readTag(in, at + 4, 4);
            switch (name) {
                case "IHDR", "PLTE", "tRNS", "IDAT", "IEND" ->
                    out.put(verifyChecksum(in.slice(at, body.limit() + FRAMING_BYTES)));
                case "acTL" -> throw ImageErrors.animated();
                case "iCCP" -> compressedProfile = body;
                case "eXIf" -> exif = body;
                default -> {}
            }
        }
        int bytesPerPixel = in.get(25) == PALETTE ? 1 : in.get(24) == 16 ? 8 : 4;
        return new StrippedImage(
                ImageFormat.PNG,
                dimensions,
                out.flip(),
                bytesPerPixel,
                0,
                ExifOrientation.read(exif),
                inflateProfile(compressedProfile));
    }

    /** The decoder does not verify checksums itself. */
    private static ByteBuffer verifyChecksum(ByteBuffer chunk) {
        CRC32 checksum = new CRC32();
        checksum.update(chunk.slice(4, chunk.limit() - 8));
        if ((int) checksum.getValue() != chunk.getInt(chunk.limit() - 4)) {
            throw ImageErrors.damaged();
        }
        return chunk;
    }

    /** The chunk holds a name, a zero, the compression method and then the profile. */
    private static ByteBuffer inflateProfile(ByteBuffer chunk) {
        if (chunk.limit() == 0) {
            return chunk;
        }
        int start =
                ImageByteReader.readTag(chunk, 0, Math.min(chunk.limit(), 80)).indexOf('\0') + 2;
        try (InputStream inflated = new InflaterInputStream(
                new ByteArrayInputStream(chunk.array(), chunk.arrayOffset() + start, chunk.limit() - start))) {
            byte[] profile = inflated.readNBytes(IccConverter.MAX_PROFILE_BYTES + 1);
            return ByteBuffer.wrap(profile, 0, IccConverter.checkProfileSize(profile.length));
        } catch (IOException unreadable) {
            return ByteBuffer.allocate(0);
        }
    }
}
