/** Finds fonts, and breaks and shapes text. */
@NullMarked
package dev.orrery.draw.internal.text;

import org.jspecify.annotations.NullMarked;
