/** What makes a Spring Boot process a Vicinity service. */
@NullMarked
package org.vicinity.chassis;

import org.jspecify.annotations.NullMarked;
