/**
 * Components that connect a rigid body to another object or to the world. Start at {@link
 * dev.orrery.physics.joint.Joint}. {@code PhysicsModule} binds them all.
 */
@NullMarked
package dev.orrery.physics.joint;

import org.jspecify.annotations.NullMarked;
