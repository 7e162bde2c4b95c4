/** Captures a world's managers into images, and restores them. */
@NullMarked
package dev.orrery.managers.internal.state;

import org.jspecify.annotations.NullMarked;
