/** Foxglove, a platform game that uses only Orrery's public API. Start at PlatformerModule. */
@NullMarked
package dev.orrery.platformer;

import org.jspecify.annotations.NullMarked;
