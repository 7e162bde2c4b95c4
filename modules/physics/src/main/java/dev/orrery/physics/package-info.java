/**
 * Rigid bodies, joints and characters in the XY plane, with exact rollback. Start at {@link
 * dev.orrery.physics.PhysicsModule}.
 */
@NullMarked
package dev.orrery.physics;

import org.jspecify.annotations.NullMarked;
