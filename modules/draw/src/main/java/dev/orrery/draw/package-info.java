/** Lines, shapes, text and images, collected by a world and shown by any back end. */
@NullMarked
package dev.orrery.draw;

import org.jspecify.annotations.NullMarked;
