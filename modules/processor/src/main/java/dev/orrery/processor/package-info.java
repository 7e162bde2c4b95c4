/** The annotation processor. It is needed only at compile time, and has no API of its own. */
@NullMarked
package dev.orrery.processor;

import org.jspecify.annotations.NullMarked;
