/**
 * Turns an uploaded photo into JPEGs that are safe to publish. A file is first taken apart and checked without being
 * decoded, and a decoder only ever sees a copy that holds the pixel data and nothing else.
 */
@NullMarked
package org.vicinity.pictures;

import org.jspecify.annotations.NullMarked;
