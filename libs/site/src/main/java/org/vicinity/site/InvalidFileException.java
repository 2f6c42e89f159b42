package org.vicinity.site;

/** Says what is wrong with the contents of one of the site's files. The file's name is added by whoever read it. */
public final class InvalidFileException extends RuntimeException {
    private final int line;

    /** For a fault of the whole file. */
    public InvalidFileException(String reason) {
        this(0, reason);
    }

    /** @param line counted from 1 */
    public InvalidFileException(int line, String reason) {
        super(reason, null, false, false);
        this.line = line;
    }

    /** Such as {@code site/pages/terms.md, line 3: HTML is not allowed}. */
    public String describe(String file) {
        return file + (line > 0 ? ", line " + line : "") + ": " + getMessage();
    }
}
