/** The editor's window, with its menus, toolbar and prompts. */
@NullMarked
package dev.orrery.editor.internal.window;

import org.jspecify.annotations.NullMarked;
