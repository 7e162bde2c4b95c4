/** What acts on the world as a whole, from outside: pausing, rewinding and saving. */
@NullMarked
package dev.orrery.platformer.session;

import org.jspecify.annotations.NullMarked;
