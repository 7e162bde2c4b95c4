/** Copies live objects and puts them back, for duplicates and for undo. */
@NullMarked
package dev.orrery.scene.internal.edit;

import org.jspecify.annotations.NullMarked;
