/** What the JPA entities share. */
@NullMarked
package org.vicinity.store.entity;

import org.jspecify.annotations.NullMarked;
