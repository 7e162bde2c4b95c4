/** What the player has achieved. */
@NullMarked
package dev.orrery.platformer.score;

import org.jspecify.annotations.NullMarked;
