/** The player's ship, and who flies it. */
@NullMarked
package dev.orrery.sample.ship;

import org.jspecify.annotations.NullMarked;
