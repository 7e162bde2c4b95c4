/** The data components and set-up that Orrery's subjects share. */
@NullMarked
package dev.orrery.benchmarks.data;

import org.jspecify.annotations.NullMarked;
