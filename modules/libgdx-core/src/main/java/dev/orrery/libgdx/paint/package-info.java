/** Drawing with libGDX's own batch, textures and shaders, at a place in the draw list. */
@NullMarked
package dev.orrery.libgdx.paint;

import org.jspecify.annotations.NullMarked;
