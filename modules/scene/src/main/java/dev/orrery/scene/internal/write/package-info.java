/** Writes live objects as scene files. */
@NullMarked
package dev.orrery.scene.internal.write;

import org.jspecify.annotations.NullMarked;
