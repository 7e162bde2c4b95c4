package dev.orrery.sample.state;

/** The event of an explosion. Its strength runs from 0 to 1. */
public record Blast(float strength) {}
