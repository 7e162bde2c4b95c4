/** The picture of the scene, and the handles that edit it. */
@NullMarked
package dev.orrery.editor.internal.viewport;

import org.jspecify.annotations.NullMarked;
