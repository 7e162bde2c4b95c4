/** Builds templates in a world. */
@NullMarked
package dev.orrery.scene.internal.stage;

import org.jspecify.annotations.NullMarked;
