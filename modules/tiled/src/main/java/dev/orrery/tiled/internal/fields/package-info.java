/** Writes Tiled's custom properties to the fields of components. */
@NullMarked
package dev.orrery.tiled.internal.fields;

import org.jspecify.annotations.NullMarked;
