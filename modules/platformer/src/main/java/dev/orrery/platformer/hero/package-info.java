/** The fox: how it moves, looks, gets hurt and comes back. */
@NullMarked
package dev.orrery.platformer.hero;

import org.jspecify.annotations.NullMarked;
