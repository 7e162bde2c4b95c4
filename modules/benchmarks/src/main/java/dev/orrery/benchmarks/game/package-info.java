/** The sample game, crowded. */
@NullMarked
package dev.orrery.benchmarks.game;

import org.jspecify.annotations.NullMarked;
