package org.vicinity.pagecache;

/** A page, and the version of its business that it is at least as new as. */
public record Versioned<T>(long version, T page) {}
