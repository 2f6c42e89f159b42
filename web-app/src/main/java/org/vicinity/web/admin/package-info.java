/** The admins' page of the fleet's health and its jobs. The API decides who may use it. */
@NullMarked
package org.vicinity.web.admin;

import org.jspecify.annotations.NullMarked;
