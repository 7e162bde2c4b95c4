/** Captures a world's core into images, and restores it from them. */
@NullMarked
package dev.orrery.world.internal.state;

import org.jspecify.annotations.NullMarked;
