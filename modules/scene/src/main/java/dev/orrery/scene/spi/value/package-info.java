/**
 * Takes apart, creates and refills collections, arrays, vectors and plain objects. For Orrery's own
 * artifacts, not for users.
 */
@NullMarked
package dev.orrery.scene.spi.value;

import org.jspecify.annotations.NullMarked;
