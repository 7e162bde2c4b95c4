/**
 * Rewinds a world exactly, finds where two worlds differ, and saves games. Start at {@link
 * dev.orrery.snapshot.Snapshots}.
 */
@NullMarked
package dev.orrery.snapshot;

import org.jspecify.annotations.NullMarked;
