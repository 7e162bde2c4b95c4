/** A sound device that needs only the JDK, for the editor and for other Swing programs. */
@NullMarked
package dev.orrery.sound.javasound;

import org.jspecify.annotations.NullMarked;
