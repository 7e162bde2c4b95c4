/** Calls hooks, so that each {@code onAdd} is followed by one {@code onRemove}. */
@NullMarked
package dev.orrery.managers.internal.hooks;

import org.jspecify.annotations.NullMarked;
