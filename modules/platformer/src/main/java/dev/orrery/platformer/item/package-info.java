/** Things that the hero touches: pickups, springs, checkpoints and signs. */
@NullMarked
package dev.orrery.platformer.item;

import org.jspecify.annotations.NullMarked;
