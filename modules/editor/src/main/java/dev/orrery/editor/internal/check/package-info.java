/** Reads the field annotations, and finds the values of a scene that break them. */
@NullMarked
package dev.orrery.editor.internal.check;

import org.jspecify.annotations.NullMarked;
