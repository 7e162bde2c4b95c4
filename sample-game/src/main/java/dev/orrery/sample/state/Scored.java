package dev.orrery.sample.state;

/** The event of the player destroying something that is worth points. */
public record Scored(int points, float x, float y) {}
