/** The folders and class paths in which assets are looked up. */
@NullMarked
package dev.orrery.world.spi.asset;

import org.jspecify.annotations.NullMarked;
