/** How a prefab instance differs from its prefab. For Orrery's own artifacts, not for users. */
@NullMarked
package dev.orrery.scene.spi.prefab;

import org.jspecify.annotations.NullMarked;
