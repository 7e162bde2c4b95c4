package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import java.util.function.Supplier;

/**
 * One item of a section of a file.
 *
 * @param subject what a message calls the thing that the item is about
 * @param value the item
 */
record Entry(Supplier<String> subject, Value value) {}
