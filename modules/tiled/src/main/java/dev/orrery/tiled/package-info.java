/** Maps as the Tiled editor saves them. */
@NullMarked
package dev.orrery.tiled;

import org.jspecify.annotations.NullMarked;
