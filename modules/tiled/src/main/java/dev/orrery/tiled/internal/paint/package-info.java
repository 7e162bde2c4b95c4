/** Draws the part of a map that is in sight. */
@NullMarked
package dev.orrery.tiled.internal.paint;

import org.jspecify.annotations.NullMarked;
