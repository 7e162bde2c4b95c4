/**
 * Class components: one store for each class, their callbacks, and the enabling and destruction of
 * their objects.
 */
@NullMarked
package dev.orrery.world.internal.components;

import org.jspecify.annotations.NullMarked;
