/** The files around a scene: their state on disk, their asset root, and the recent ones. */
@NullMarked
package dev.orrery.editor.internal.files;

import org.jspecify.annotations.NullMarked;
