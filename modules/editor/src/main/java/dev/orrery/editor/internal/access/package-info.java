/** Reaches the part of a document that is not public API. */
@NullMarked
package dev.orrery.editor.internal.access;

import org.jspecify.annotations.NullMarked;
