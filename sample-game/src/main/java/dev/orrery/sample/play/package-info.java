/** The window, and the keys that act on the game from outside: pause, rewind, save and load. */
@NullMarked
package dev.orrery.sample.play;

import org.jspecify.annotations.NullMarked;
