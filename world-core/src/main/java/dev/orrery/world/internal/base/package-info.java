/**
 * What every part of a world needs: the thread guard, exceptions from user code, time, and small
 * collections.
 */
@NullMarked
package dev.orrery.world.internal.base;

import org.jspecify.annotations.NullMarked;
