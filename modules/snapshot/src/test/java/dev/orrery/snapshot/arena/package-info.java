/** A game that uses every kind of state at once, and changes it at random. */
@NullMarked
package dev.orrery.snapshot.arena;

import org.jspecify.annotations.NullMarked;
