/** What the player can do, and a recording of it. */
@NullMarked
package dev.orrery.platformer.controls;

import org.jspecify.annotations.NullMarked;
