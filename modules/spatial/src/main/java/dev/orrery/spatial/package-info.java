/**
 * Finds objects by where they are. Install {@link dev.orrery.spatial.SpatialModule}, give objects
 * {@link dev.orrery.spatial.Bounds}, and ask the {@link dev.orrery.spatial.SpatialIndex}. A {@link
 * dev.orrery.spatial.PointGrid} does the same for positions in data components.
 */
@NullMarked
package dev.orrery.spatial;

import org.jspecify.annotations.NullMarked;
