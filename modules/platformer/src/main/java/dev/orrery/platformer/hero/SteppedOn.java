package dev.orrery.platformer.hero;

/** Sent to an object in each step in which the hero stands on it. */
public record SteppedOn() {}
