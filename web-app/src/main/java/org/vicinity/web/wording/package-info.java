/** How the API's values are put into words and pictures. */
@NullMarked
package org.vicinity.web.wording;

import org.jspecify.annotations.NullMarked;
