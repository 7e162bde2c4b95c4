/** What ordinary game code does, on objects with a position and three or four class components. */
@NullMarked
package dev.orrery.benchmarks.gameplay;

import org.jspecify.annotations.NullMarked;
