/** Fonts, and text that is measured or laid out in them. */
@NullMarked
package dev.orrery.draw.text;

import org.jspecify.annotations.NullMarked;
