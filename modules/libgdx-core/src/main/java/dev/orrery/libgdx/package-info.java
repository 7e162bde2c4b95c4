/** Runs and shows a world in a libGDX application, with sprite and camera components. */
@NullMarked
package dev.orrery.libgdx;

import org.jspecify.annotations.NullMarked;
