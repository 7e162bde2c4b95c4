/**
 * Connects joints to bodies. The joint components and the rest of physics both use this package, so
 * that neither needs access to the other's internals.
 */
@NullMarked
package dev.orrery.physics.internal.link;

import org.jspecify.annotations.NullMarked;
