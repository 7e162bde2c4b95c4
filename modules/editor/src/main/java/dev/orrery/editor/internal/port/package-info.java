/** What a document offers to the editor's window, beyond its public API. */
@NullMarked
package dev.orrery.editor.internal.port;

import org.jspecify.annotations.NullMarked;
