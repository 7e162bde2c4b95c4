/** Seven update functions over six data types, spread over 32 archetypes. */
@NullMarked
package dev.orrery.benchmarks.mixed;

import org.jspecify.annotations.NullMarked;
