/** The panel that shows and edits the chosen object. */
@NullMarked
package dev.orrery.editor.internal.inspector;

import org.jspecify.annotations.NullMarked;
