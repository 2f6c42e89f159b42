/** The connection to the S3 store. */
@NullMarked
package org.vicinity.objects;

import org.jspecify.annotations.NullMarked;
