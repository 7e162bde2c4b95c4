/** What Orrery's other artifacts add to the sound module. It is not for games, and may change. */
@NullMarked
package dev.orrery.sound.spi;

import org.jspecify.annotations.NullMarked;
