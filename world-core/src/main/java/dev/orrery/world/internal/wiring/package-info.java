/** Reads and checks Guice's bindings, and puts a world together from them. */
@NullMarked
package dev.orrery.world.internal.wiring;

import org.jspecify.annotations.NullMarked;
