package org.vicinity.activity.search;

/** SplitMix64's finaliser. Its results are stored, so it must never change. */
public final class SplitMixHash {
    private SplitMixHash() {}

    public static long of(long value) {
        long mixed = (value ^ value >>> 30) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94d049bb133111ebL;
        return mixed ^ mixed >>> 31;
    }
}
