/** Keys, pointer, gamepads and named actions as resources of the world, whatever feeds them. */
@NullMarked
package dev.orrery.draw.input;

import org.jspecify.annotations.NullMarked;
