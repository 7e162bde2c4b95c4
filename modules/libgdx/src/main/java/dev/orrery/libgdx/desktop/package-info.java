/** Opens a libGDX window on Linux, Windows and macOS. */
@NullMarked
package dev.orrery.libgdx.desktop;

import org.jspecify.annotations.NullMarked;
