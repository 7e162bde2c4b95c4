/** A beacon and its labels: timers, messages, and managers that are bound by hand. */
@NullMarked
package dev.orrery.sample.beacon;

import org.jspecify.annotations.NullMarked;
