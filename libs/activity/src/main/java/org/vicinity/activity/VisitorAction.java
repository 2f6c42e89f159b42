package org.vicinity.activity;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.vicinity.identity.BusinessId;
import org.vicinity.identity.Digests;

/**
 * One thing that a visitor did on a business's page.
 *
 * @param id unique within the visit: a second action with the same visit and id is a duplicate
 * @param visit see {@link #hashVisitId}
 * @param day the date of {@code at} in the business's time zone
 * @param query the {@code SearchTerm.hash} of the search that led to a view. Records of release 0.2.0 have the term
 */
public record VisitorAction(
        long id,
        long visit,
        BusinessId business,
        Kind kind,
        Instant at,
        LocalDate day,
        @Nullable String query) implements ActivityRecord {
    public static final RecordFormat<VisitorAction> FORMAT = new RecordFormat<>(1, 1, VisitorAction::read);

    /** Serialised by ordinal, so a new constant goes last. */
    public enum Kind {
        VIEW,
        CALL,
        DIRECTIONS,
        WEBSITE
    }

    /** Only a digest is kept, since the client's {@code visit_id} could hold anything. */
    public static long hashVisitId(String visitId) {
        return ByteBuffer.wrap(Digests.sha256("visit", visitId)).getLong();
    }

    @Override
    public int bucket() {
        return business.bucket();
    }

    @Override
    public RecordFormat<VisitorAction> format() {
        return FORMAT;
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The ordinal is the wire format.
    public void write(DataOutput out) throws IOException {
        out.writeLong(id);
        out.writeLong(visit);
        ActivityCodec.writeId(out, business);
        out.writeByte(kind.ordinal());
        out.writeLong(at.toEpochMilli());
        out.writeUTF(query == null ? "" : query);
    }

    private static VisitorAction read(RecordFormat.RecordHeader header, DataInput in) throws IOException {
        long id = in.readLong();
        long visit = in.readLong();
        BusinessId business = ActivityCodec.readId(in);
        Kind kind = Kind.values()[in.readByte()];
        Instant at = Instant.ofEpochMilli(in.readLong());
        String query = in.readUTF();
        if (business.bucket() != header.bucket()) {
            throw new IOException("The business is not of the record's bucket");
        }
        return new VisitorAction(id, visit, business, kind, at, header.day(), query.isEmpty() ? null : query);
    }
}
