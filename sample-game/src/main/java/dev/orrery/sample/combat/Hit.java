package dev.orrery.sample.combat;

/** Sent to an object that has been hit, with the direction in which the hit travelled. */
public record Hit(float direction) {}
