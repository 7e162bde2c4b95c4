/** Decodes images for Java2D. */
@NullMarked
package dev.orrery.draw.internal.image;

import org.jspecify.annotations.NullMarked;
