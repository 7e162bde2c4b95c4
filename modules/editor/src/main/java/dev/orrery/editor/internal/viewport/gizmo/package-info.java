/** Turns what gizmos describe into outlines and handles in world coordinates. */
@NullMarked
package dev.orrery.editor.internal.viewport.gizmo;

import org.jspecify.annotations.NullMarked;
