/** The scene editor's entry point. */
@NullMarked
package dev.orrery.editor;

import org.jspecify.annotations.NullMarked;
