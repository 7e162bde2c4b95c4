/** The commands of benchmarks.jar. */
@NullMarked
package dev.orrery.benchmarks.cli;

import org.jspecify.annotations.NullMarked;
