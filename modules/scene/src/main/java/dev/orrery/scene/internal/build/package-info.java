/** Builds templates in a world. */
@NullMarked
package dev.orrery.scene.internal.build;

import org.jspecify.annotations.NullMarked;
