/**
 * What Orrery's other artifacts need from the drawing module. It is not for games, and may change.
 */
@NullMarked
package dev.orrery.draw.spi;

import org.jspecify.annotations.NullMarked;
