/** The blocks that hold class components, and the tables that hold data components. */
@NullMarked
package dev.orrery.managers.internal;

import org.jspecify.annotations.NullMarked;
