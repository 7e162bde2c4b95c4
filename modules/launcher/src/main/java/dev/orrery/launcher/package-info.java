/** The command line of a game. */
@NullMarked
package dev.orrery.launcher;

import org.jspecify.annotations.NullMarked;
