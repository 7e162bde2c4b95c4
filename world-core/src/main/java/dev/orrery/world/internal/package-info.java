/** The arrays and queues behind a world. They know objects only by index and run no user code. */
@NullMarked
package dev.orrery.world.internal;

import org.jspecify.annotations.NullMarked;
