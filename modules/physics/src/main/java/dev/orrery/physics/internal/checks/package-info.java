/** Checks the values of physics components, and builds the error messages. */
@NullMarked
package dev.orrery.physics.internal.checks;

import org.jspecify.annotations.NullMarked;
