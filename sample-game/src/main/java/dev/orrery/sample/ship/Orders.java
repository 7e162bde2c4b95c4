package dev.orrery.sample.ship;

/**
 * What a pilot asks of the ship for one step.
 *
 * @param turn from -1, hard to the right, to 1, hard to the left
 */
record Orders(float turn, boolean thrust, boolean fire) {}
