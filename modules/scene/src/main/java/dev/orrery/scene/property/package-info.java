/** The property model: which fields of a type are saved, and what each holds. */
@NullMarked
package dev.orrery.scene.property;

import org.jspecify.annotations.NullMarked;
