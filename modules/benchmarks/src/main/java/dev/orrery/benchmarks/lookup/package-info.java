/** Reading one field of every object by its id, in random order. */
@NullMarked
package dev.orrery.benchmarks.lookup;

import org.jspecify.annotations.NullMarked;
