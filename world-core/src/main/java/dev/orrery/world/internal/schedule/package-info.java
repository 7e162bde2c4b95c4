/** World modules, the order of their update functions, and the step that runs them. */
@NullMarked
package dev.orrery.world.internal.schedule;

import org.jspecify.annotations.NullMarked;
