/** Turns the draw list into triangles, and owns the textures. */
@NullMarked
package dev.orrery.libgdx.internal.render;

import org.jspecify.annotations.NullMarked;
