/** What is drawn over the world. */
@NullMarked
package dev.orrery.platformer.hud;

import org.jspecify.annotations.NullMarked;
