/** How scene files become objects and objects become scene files. Not for users. */
@NullMarked
package dev.orrery.scene.internal;

import org.jspecify.annotations.NullMarked;
