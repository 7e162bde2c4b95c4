/** The edited scene, its commands and play control, with no user interface. */
@NullMarked
package dev.orrery.editor.document;

import org.jspecify.annotations.NullMarked;
