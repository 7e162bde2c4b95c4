/**
 * Lets a game show and edit its own types in the editor's inspector.
 *
 * @since 1.1.0
 */
@NullMarked
package dev.orrery.editor.widget;

import org.jspecify.annotations.NullMarked;
