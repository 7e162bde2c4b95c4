package dev.orrery.scene.internal.conversion;

import java.util.Comparator;

/** A comparator, and the name by which files know it. */
public record NamedComparator(String name, Comparator<?> comparator) {}
