/** What {@link dev.orrery.managers.ComponentBinder} binds, and its checks. */
@NullMarked
package dev.orrery.managers.internal.wiring;

import org.jspecify.annotations.NullMarked;
