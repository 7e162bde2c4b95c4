/** The tree of objects. */
@NullMarked
package dev.orrery.editor.internal.hierarchy;

import org.jspecify.annotations.NullMarked;
