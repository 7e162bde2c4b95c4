/**
 * What every part of a world needs: the thread guard, fault handling, time, and small collections.
 */
@NullMarked
package dev.orrery.world.internal.base;

import org.jspecify.annotations.NullMarked;
