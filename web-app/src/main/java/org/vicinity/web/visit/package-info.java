/** What every page has: its visitor, their cookies, the defences of the browser, and errors. */
@NullMarked
package org.vicinity.web.visit;

import org.jspecify.annotations.NullMarked;
