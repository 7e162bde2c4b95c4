/**
 * The managers that store and update components, and queries over them. Start at {@link
 * dev.orrery.managers.ComponentBinder}.
 */
@NullMarked
package dev.orrery.managers;

import org.jspecify.annotations.NullMarked;
