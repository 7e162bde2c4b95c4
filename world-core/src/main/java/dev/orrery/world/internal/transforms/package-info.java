/** The object tree and its transforms, as arrays by node. Nothing here runs user code. */
@NullMarked
package dev.orrery.world.internal.transforms;

import org.jspecify.annotations.NullMarked;
