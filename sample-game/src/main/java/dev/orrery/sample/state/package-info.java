/** The game's plain data, and the schema from which its typed view, {@code GameWorld}, is made. */
@NullMarked
package dev.orrery.sample.state;

import org.jspecify.annotations.NullMarked;
