/** Photos: uploading, processing and serving them. */
@NullMarked
package org.vicinity.review.photo;

import org.jspecify.annotations.NullMarked;
