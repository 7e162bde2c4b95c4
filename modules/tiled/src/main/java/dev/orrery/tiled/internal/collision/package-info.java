/** Turns the collision shapes of tiles and objects into few colliders. */
@NullMarked
package dev.orrery.tiled.internal.collision;

import org.jspecify.annotations.NullMarked;
