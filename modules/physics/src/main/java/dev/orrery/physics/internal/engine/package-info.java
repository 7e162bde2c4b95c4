/**
 * The simulation: bodies, contacts, joints and the step. It knows nothing of components. No result
 * depends on the order in which things were added, so a restored engine goes on exactly as the
 * captured one did.
 */
@NullMarked
package dev.orrery.physics.internal.engine;

import org.jspecify.annotations.NullMarked;
