package org.vicinity.activity.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.time.LocalDate;
import org.vicinity.activity.ActivityCodec;
import org.vicinity.activity.ActivityRecord;
import org.vicinity.activity.RecordFormat;

/**
 * One process's aggregated searches for one bucket's places and districts, within one quarter hour.
 *
 * @param id random, and unchanged if the pack is sent again
 * @param places decoded by {@link AppearanceCounts#forEachPlace}
 * @param terms decoded by {@link AppearanceCounts#forEachTerm}
 * @param demand decoded by {@link OpenPlaceSearchCount#unpack}
 * @param termCounts decoded by {@link TermSearchCount#unpack}
 */
@SuppressWarnings("ArrayRecordComponent")
public record SearchPack(
        int bucket, LocalDate day, long id, long quarter, byte[] places, byte[] terms, byte[] demand, byte[] termCounts)
        implements ActivityRecord {
    public static final RecordFormat<SearchPack> FORMAT = new RecordFormat<>(10, 1, SearchPack::read);

    public int bytes() {
        return places.length + terms.length + demand.length + termCounts.length;
    }

    @Override
    public RecordFormat<SearchPack> format() {
        return FORMAT;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeLong(id);
        out.writeInt(Math.toIntExact(quarter));
        for (byte[] part : new byte[][] {places, terms, demand, termCounts}) {
            out.writeInt(part.length);
            out.write(part);
        }
    }

    /** Decodes every part to validate it, since a damaged one that reached a table would fail every read of it. */
    private static SearchPack read(RecordFormat.RecordHeader header, DataInput in) throws IOException {
        SearchPack pack = new SearchPack(
                header.bucket(),
                header.day(),
                in.readLong(),
                in.readInt(),
                readPart(in),
                readPart(in),
                readPart(in),
                readPart(in));
        try {
            AppearanceCounts.forEachPlace(pack.bucket, pack.places, (place, times) -> {});
            AppearanceCounts.forEachTerm(pack.bucket, pack.terms, (place, term, times, searchers) -> {});
            OpenPlaceSearchCount.unpack(pack.demand, demand -> {});
            TermSearchCount.unpack(pack.termCounts);
        } catch (BufferUnderflowException | ArithmeticException e) {
            throw new IOException("A part is damaged", e);
        }
        return pack;
    }

    private static byte[] readPart(DataInput in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > ActivityCodec.MAX_BYTES) {
            throw new IOException("A part's length is damaged");
        }
        byte[] part = new byte[length];
        in.readFully(part);
        return part;
    }
}
