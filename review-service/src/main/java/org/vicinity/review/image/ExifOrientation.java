package org.vicinity.review.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Reads only the orientation tag of an EXIF block. A general reader copies out every tag and follows every pointer,
 * which a small crafted block turns into hundreds of megabytes.
 */
final class ExifOrientation {
    static final int UPRIGHT = 1;
    static final String PREFIX = "Exif\0\0";
    private static final short ORIENTATION_TAG = 0x0112;
    private static final short LONG_TYPE = 4;
    private static final int ENTRY_BYTES = 12;

    private ExifOrientation() {}

    /** A block that cannot be read counts as upright, as it does in a browser. */
    static int read(ByteBuffer block) {
        try {
            int start = ImageByteReader.startsWith(block, PREFIX) ? PREFIX.length() : 0;
            ByteBuffer tiff = block.slice(start, block.limit() - start);
            tiff.order(tiff.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int directory = tiff.getInt(4);
            for (int i = 0; i < tiff.getChar(directory); i++) {
                int entry = directory + 2 + i * ENTRY_BYTES;
                if (tiff.getShort(entry) == ORIENTATION_TAG) {
                    int value =
                            tiff.getShort(entry + 2) == LONG_TYPE ? tiff.getInt(entry + 8) : tiff.getChar(entry + 8);
                    return value >= 1 && value <= 8 ? value : UPRIGHT;
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException unreadable) {
            return UPRIGHT;
        }
    }
}
