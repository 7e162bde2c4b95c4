/** The commands of the game's jar. */
@NullMarked
package dev.orrery.platformer.cli;

import org.jspecify.annotations.NullMarked;
