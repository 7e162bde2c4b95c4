/** A map as it was read. Lengths are in Tiled's pixels, with y down, and nothing here changes. */
@NullMarked
package dev.orrery.tiled.internal.model;

import org.jspecify.annotations.NullMarked;
