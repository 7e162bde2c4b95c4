/** Plays a world's sound through libGDX. */
@NullMarked
package dev.orrery.libgdx.sound;

import org.jspecify.annotations.NullMarked;
