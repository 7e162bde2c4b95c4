/** Sounds and music. */
@NullMarked
package dev.orrery.sound;

import org.jspecify.annotations.NullMarked;
