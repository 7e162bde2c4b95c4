/** The keyboard and the pointer as a resource of the world, whatever window feeds them. */
@NullMarked
package dev.orrery.draw.input;

import org.jspecify.annotations.NullMarked;
