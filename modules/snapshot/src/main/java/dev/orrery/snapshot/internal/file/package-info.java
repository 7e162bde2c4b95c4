/** The file of a saved game, and the comparison of two worlds by what their files would say. */
@NullMarked
package dev.orrery.snapshot.internal.file;

import org.jspecify.annotations.NullMarked;
