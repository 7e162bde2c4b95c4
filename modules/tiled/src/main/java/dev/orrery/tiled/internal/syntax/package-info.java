/** Reads Tiled's XML and JSON files into one kind of tree, which has the shape of the XML. */
@NullMarked
package dev.orrery.tiled.internal.syntax;

import org.jspecify.annotations.NullMarked;
