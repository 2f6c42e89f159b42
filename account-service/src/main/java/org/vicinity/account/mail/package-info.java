/** Mail, and what people prove by having received it. */
@NullMarked
package org.vicinity.account.mail;

import org.jspecify.annotations.NullMarked;
