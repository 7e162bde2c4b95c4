/** Class components of eight types, each with a small update method of its own. */
@NullMarked
package dev.orrery.benchmarks.simple;

import org.jspecify.annotations.NullMarked;
