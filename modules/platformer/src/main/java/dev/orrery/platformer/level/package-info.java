/** A level, its camera and goal, and the order of the levels. */
@NullMarked
package dev.orrery.platformer.level;

import org.jspecify.annotations.NullMarked;
