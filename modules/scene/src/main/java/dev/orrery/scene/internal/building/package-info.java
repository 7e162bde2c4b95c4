/** Builds templates in a world. */
@NullMarked
package dev.orrery.scene.internal.building;

import org.jspecify.annotations.NullMarked;
