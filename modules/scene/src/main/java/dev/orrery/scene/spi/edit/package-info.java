/** What an editor needs of a scene. For Orrery's own artifacts, not for users. */
@NullMarked
package dev.orrery.scene.spi.edit;

import org.jspecify.annotations.NullMarked;
