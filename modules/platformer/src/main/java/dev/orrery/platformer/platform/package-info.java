/** Ground that moves: lifts, rope bridges and loose rocks. */
@NullMarked
package dev.orrery.platformer.platform;

import org.jspecify.annotations.NullMarked;
