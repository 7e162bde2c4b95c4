/** Lets a long list in a file stay in its compact form. */
@NullMarked
package dev.orrery.scene.internal.packed;

import org.jspecify.annotations.NullMarked;
