/** Copies the values of a world to an image and back, and hashes them. */
@NullMarked
package dev.orrery.snapshot.internal;

import org.jspecify.annotations.NullMarked;
