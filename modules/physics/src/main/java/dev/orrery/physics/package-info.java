/**
 * Rigid bodies in the XY plane, simulated by dyn4j. Start at {@link
 * dev.orrery.physics.PhysicsModule}.
 */
@NullMarked
package dev.orrery.physics;

import org.jspecify.annotations.NullMarked;
