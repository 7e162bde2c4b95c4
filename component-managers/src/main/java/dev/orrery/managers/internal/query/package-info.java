/** Queries and component sets, resolved against the types of one world. */
@NullMarked
package dev.orrery.managers.internal.query;

import org.jspecify.annotations.NullMarked;
