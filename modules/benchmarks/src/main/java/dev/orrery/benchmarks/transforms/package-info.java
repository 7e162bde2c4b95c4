/** Moving the nodes of a tree, and bringing their global transforms up to date. */
@NullMarked
package dev.orrery.benchmarks.transforms;

import org.jspecify.annotations.NullMarked;
