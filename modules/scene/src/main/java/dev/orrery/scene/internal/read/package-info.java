/** Reads scene and prefab files into templates. It touches no world. */
@NullMarked
package dev.orrery.scene.internal.read;

import org.jspecify.annotations.NullMarked;
