/** The tables that hold data components, one array a field, and their change stamps. */
@NullMarked
package dev.orrery.managers.internal.tables;

import org.jspecify.annotations.NullMarked;
