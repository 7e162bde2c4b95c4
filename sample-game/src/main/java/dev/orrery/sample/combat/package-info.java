/** Weapons, and the things that they are used on. */
@NullMarked
package dev.orrery.sample.combat;

import org.jspecify.annotations.NullMarked;
