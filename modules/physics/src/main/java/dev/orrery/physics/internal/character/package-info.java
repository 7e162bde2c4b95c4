/** Moves a character along the shapes of the engine. */
@NullMarked
package dev.orrery.physics.internal.character;

import org.jspecify.annotations.NullMarked;
