/** Sounds, puffs of dust and animation, which all parts of the game share. */
@NullMarked
package dev.orrery.platformer.effects;

import org.jspecify.annotations.NullMarked;
