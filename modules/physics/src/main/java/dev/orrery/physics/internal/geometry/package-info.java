/** Convex shapes, their poses, and the distances between them. */
@NullMarked
package dev.orrery.physics.internal.geometry;

import org.jspecify.annotations.NullMarked;
