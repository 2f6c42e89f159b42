package org.vicinity.activity.search;

/** Decodes how often one bucket's places appeared in search results, in total and for each term. */
public final class AppearanceCounts {
    private AppearanceCounts() {}

    public interface PlaceConsumer {
        void accept(long place, int times);
    }

    /** The same place and term may be passed several times. */
    public interface TermConsumer {
        void accept(long place, String term, int times, long searchers);
    }

    public static void forEachPlace(int bucket, byte[] packed, PlaceConsumer consumer) {
        for (SearchPackDecoder in = new SearchPackDecoder(packed); in.hasMore(); ) {
            consumer.accept(in.readPlace(bucket), in.readVarInt());
        }
    }

    public static void forEachTerm(int bucket, byte[] packed, TermConsumer consumer) {
        String term = "";
        for (SearchPackDecoder in = new SearchPackDecoder(packed); in.hasMore(); ) {
            // The empty string stands for the previous term.
            String next = in.readText();
            term = next.isEmpty() ? term : next;
            consumer.accept(in.readPlace(bucket), term, in.readVarInt(), in.readSearchers());
        }
    }
}
