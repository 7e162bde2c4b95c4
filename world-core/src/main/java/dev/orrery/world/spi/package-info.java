/**
 * The ports between Orrery's own artifacts. <b>Not for users:</b> anything here may change in any
 * release.
 */
@NullMarked
package dev.orrery.world.spi;

import org.jspecify.annotations.NullMarked;
