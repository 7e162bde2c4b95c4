/** Reads the atlases of libGDX's TexturePacker. */
@NullMarked
package dev.orrery.libgdx.internal.atlas;

import org.jspecify.annotations.NullMarked;
