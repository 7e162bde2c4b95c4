/**
 * Tells the editor's viewport how to show and edit a module's components. Start at {@link
 * dev.orrery.draw.edit.EditBinder}. Nothing here depends on the editor.
 *
 * @since 1.1.0
 */
@NullMarked
package dev.orrery.draw.edit;

import org.jspecify.annotations.NullMarked;
