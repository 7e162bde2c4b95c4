/** Giving every object a third component, and taking it away again. */
@NullMarked
package dev.orrery.benchmarks.addremove;

import org.jspecify.annotations.NullMarked;
