/** The commands of the game's jar. */
@NullMarked
package dev.orrery.sample.cli;

import org.jspecify.annotations.NullMarked;
