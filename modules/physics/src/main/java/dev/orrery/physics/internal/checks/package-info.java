/** Refuses values that physics cannot work with, and words the errors. */
@NullMarked
package dev.orrery.physics.internal.checks;

import org.jspecify.annotations.NullMarked;
