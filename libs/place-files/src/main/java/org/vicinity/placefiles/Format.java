package org.vicinity.placefiles;

import java.io.IOException;

/** A file whose format is known and whose layout has been checked. */
interface Format {
    void read(Rows rows, Scratch scratch) throws IOException;

    default Content content() {
        return Content.PLACES;
    }
}
