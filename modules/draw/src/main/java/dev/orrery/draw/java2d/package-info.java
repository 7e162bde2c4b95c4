/** The Java2D back end: draws into Swing components and PNG files. */
@NullMarked
package dev.orrery.draw.java2d;

import org.jspecify.annotations.NullMarked;
