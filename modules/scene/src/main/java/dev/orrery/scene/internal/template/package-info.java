/** A scene or prefab file in memory, checked and ready to build. */
@NullMarked
package dev.orrery.scene.internal.template;

import org.jspecify.annotations.NullMarked;
