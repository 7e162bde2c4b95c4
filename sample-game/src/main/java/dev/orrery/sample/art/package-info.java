/** What the game looks like: shapes, particles, explosions and the sky. */
@NullMarked
package dev.orrery.sample.art;

import org.jspecify.annotations.NullMarked;
