/** The space in which the game is played: its rules, motion and spawning. */
@NullMarked
package dev.orrery.sample.arena;

import org.jspecify.annotations.NullMarked;
