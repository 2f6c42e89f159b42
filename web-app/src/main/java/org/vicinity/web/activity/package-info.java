/** What visitors do at a business: viewing it, following its contacts, and checking in. */
@NullMarked
package org.vicinity.web.activity;

import org.jspecify.annotations.NullMarked;
