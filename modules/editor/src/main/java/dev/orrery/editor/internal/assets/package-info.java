/** The game's files: the browser, the picker, their thumbnails, and dragging. */
@NullMarked
package dev.orrery.editor.internal.assets;

import org.jspecify.annotations.NullMarked;
