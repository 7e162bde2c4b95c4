/**
 * An asteroids game that uses only Orrery's public API. Start reading at {@code AsteroidsModule}.
 */
@NullMarked
package dev.orrery.sample;

import org.jspecify.annotations.NullMarked;
