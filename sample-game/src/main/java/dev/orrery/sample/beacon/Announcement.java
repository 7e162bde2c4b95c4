package dev.orrery.sample.beacon;

/** A message that gives labels a new text. */
public record Announcement(String text) {}
