package dev.orrery.scene.internal.conversion;

/** A name by which older files know a type. */
public record FormerName(Class<?> type, String name) {}
