/** Binds the joint components, and gives them their managers, outlines and editor handles. */
@NullMarked
package dev.orrery.physics.internal.joint;

import org.jspecify.annotations.NullMarked;
