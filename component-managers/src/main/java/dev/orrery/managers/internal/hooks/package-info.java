/** Calls hooks, and keeps each one's calls paired. */
@NullMarked
package dev.orrery.managers.internal.hooks;

import org.jspecify.annotations.NullMarked;
