package org.vicinity.activity.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.time.LocalDate;
import org.vicinity.activity.Counted;
import org.vicinity.activity.Format;
import org.vicinity.activity.Wire;

/**
 * What one process saw of one bucket's places and districts, within one quarter of an hour.
 *
 * @param id random, and the same if it is sent again
 * @param places for {@link Appearances#ofPlaces}
 * @param terms for {@link Appearances#forTerms}
 * @param demand for {@link Demand#unpack}
 * @param asked for {@link Asked#unpack}
 */
@SuppressWarnings("ArrayRecordComponent")
public record SearchPack(
        int bucket, LocalDate day, long id, long quarter, byte[] places, byte[] terms, byte[] demand, byte[] asked)
        implements Counted {
    public static final Format<SearchPack> FORMAT = new Format<>(10, 1, SearchPack::read);

    public int bytes() {
        return places.length + terms.length + demand.length + asked.length;
    }

    @Override
    public Format<SearchPack> format() {
        return FORMAT;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeLong(id);
        out.writeInt(Math.toIntExact(quarter));
        for (byte[] part : new byte[][] {places, terms, demand, asked}) {
            out.writeInt(part.length);
            out.write(part);
        }
    }

    /** Reads every part through, since a damaged one that got into a table would fail each read of it. */
    private static SearchPack read(Format.Header header, DataInput in) throws IOException {
        SearchPack pack = new SearchPack(
                header.bucket(), header.day(), in.readLong(), in.readInt(), part(in), part(in), part(in), part(in));
        try {
            Appearances.ofPlaces(pack.bucket, pack.places, (place, times) -> {});
            Appearances.forTerms(pack.bucket, pack.terms, (place, term, times, searchers) -> {});
            Demand.unpack(pack.demand, demand -> {});
            Asked.unpack(pack.asked);
        } catch (BufferUnderflowException | ArithmeticException e) {
            throw new IOException("A part is damaged", e);
        }
        return pack;
    }

    private static byte[] part(DataInput in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > Wire.MOST_BYTES) {
            throw new IOException("A part's length is damaged");
        }
        byte[] part = new byte[length];
        in.readFully(part);
        return part;
    }
}
