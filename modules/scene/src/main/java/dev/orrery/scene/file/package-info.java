/** Files as data: where they come from, the values in them, their limits and their problems. */
@NullMarked
package dev.orrery.scene.file;

import org.jspecify.annotations.NullMarked;
