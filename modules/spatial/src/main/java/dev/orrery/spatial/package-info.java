/**
 * Finds objects by where they are. Install {@link dev.orrery.spatial.SpatialModule}, give objects
 * {@link dev.orrery.spatial.Bounds}, and ask the {@link dev.orrery.spatial.SpatialIndex}.
 */
@NullMarked
package dev.orrery.spatial;

import org.jspecify.annotations.NullMarked;
