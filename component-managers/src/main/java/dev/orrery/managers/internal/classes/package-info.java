/** The managers' side of class components: loops over their stores, and what is kept by slot. */
@NullMarked
package dev.orrery.managers.internal.classes;

import org.jspecify.annotations.NullMarked;
