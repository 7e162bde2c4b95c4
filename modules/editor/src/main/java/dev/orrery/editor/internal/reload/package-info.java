/** Finds a game's compiled classes, notices when they are rebuilt, and loads them again. */
@NullMarked
package dev.orrery.editor.internal.reload;

import org.jspecify.annotations.NullMarked;
