/** The editor's look, and the small controls that its panels share. */
@NullMarked
package dev.orrery.editor.internal.widget;

import org.jspecify.annotations.NullMarked;
