package dev.orrery.sample.beacon;

/** The message that gives labels a new text. */
public record Announcement(String text) {}
