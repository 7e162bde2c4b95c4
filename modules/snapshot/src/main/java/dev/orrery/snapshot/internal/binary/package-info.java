/**
 * The binary form of a snapshot, for another process of the same build. It has no format version: a
 * hash of the program's types is compared instead.
 *
 * <p>After a header come the objects, the tree, the components, the managers, the data tables, the
 * tape and the scene links, and last a CRC-32C. Each section's writer and reader are side by side.
 */
@NullMarked
package dev.orrery.snapshot.internal.binary;

import org.jspecify.annotations.NullMarked;
