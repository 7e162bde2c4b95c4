/**
 * The binary form of a snapshot, for another process of the same build. It has no version of its
 * own to keep: a hash of the program's types stands in for one.
 *
 * <p>After a header come the objects, the tree, the components, the managers, the data tables, the
 * tape and the scene links, and last a CRC-32C. Each section's writer and reader are side by side.
 */
@NullMarked
package dev.orrery.snapshot.internal.binary;

import org.jspecify.annotations.NullMarked;
