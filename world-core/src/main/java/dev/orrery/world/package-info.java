/**
 * Worlds, their objects and components, and the modules that update them. Start at {@link
 * dev.orrery.world.WorldFactory}.
 */
@NullMarked
package dev.orrery.world;

import org.jspecify.annotations.NullMarked;
