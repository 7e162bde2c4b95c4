/** The smaller panels: problems, the schedule, prefabs and the timeline. */
@NullMarked
package dev.orrery.editor.internal.panel;

import org.jspecify.annotations.NullMarked;
