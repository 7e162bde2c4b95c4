/** Shows a world's profile on top of the game. */
@NullMarked
package dev.orrery.draw.profiler;

import org.jspecify.annotations.NullMarked;
