/**
 * Rewinds a world exactly, finds where two worlds part ways, and saves games. Start at {@link
 * dev.orrery.snapshot.Snapshots}.
 */
@NullMarked
package dev.orrery.snapshot;

import org.jspecify.annotations.NullMarked;
