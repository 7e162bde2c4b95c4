package dev.orrery.scene.internal.conversion;

/** A class that may stand in a field that is declared as one of its supertypes. */
public record Subtype(Class<?> type) {}
