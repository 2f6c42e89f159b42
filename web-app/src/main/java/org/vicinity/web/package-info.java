/** The web app: server-rendered pages, made from the public API's answers. */
@NullMarked
package org.vicinity.web;

import org.jspecify.annotations.NullMarked;
