/** Objects: their ids, instances, keys, tags and parents. Nothing here runs user code. */
@NullMarked
package dev.orrery.world.internal.objects;

import org.jspecify.annotations.NullMarked;
