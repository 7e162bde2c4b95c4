/** Makes a map from the elements of its files, and checks them. */
@NullMarked
package dev.orrery.tiled.internal.read;

import org.jspecify.annotations.NullMarked;
