/** Loads and saves scenes and prefabs. Start at {@link dev.orrery.scene.Scenes}. */
@NullMarked
package dev.orrery.scene;

import org.jspecify.annotations.NullMarked;
