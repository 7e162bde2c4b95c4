/** Lends the desktop back end's libraries to Swing programs, such as the editor. */
@NullMarked
package dev.orrery.libgdx.desktop.internal;

import org.jspecify.annotations.NullMarked;
