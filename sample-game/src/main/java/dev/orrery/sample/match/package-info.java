/** The course of a match: lives, waves, the score and the HUD. */
@NullMarked
package dev.orrery.sample.match;

import org.jspecify.annotations.NullMarked;
