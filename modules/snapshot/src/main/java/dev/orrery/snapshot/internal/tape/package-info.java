/**
 * Records the values in a world's fields, and writes them back.
 *
 * <p>A {@link dev.orrery.snapshot.internal.tape.Tape} has each mutable value once: its instance,
 * and a shallow copy of its content. A restore writes that content back into the same instance. So
 * classes, comparators, sharing and cycles come back without being known, and little is allocated.
 * Checksums and the binary form are made from the tape alone.
 */
@NullMarked
package dev.orrery.snapshot.internal.tape;

import org.jspecify.annotations.NullMarked;
