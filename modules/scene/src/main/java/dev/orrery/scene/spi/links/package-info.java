/**
 * Lets a saved game remember which scenes and prefabs its objects came from. For Orrery's own
 * artifacts, not for users.
 */
@NullMarked
package dev.orrery.scene.spi.links;

import org.jspecify.annotations.NullMarked;
