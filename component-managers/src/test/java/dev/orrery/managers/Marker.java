package dev.orrery.managers;

/** A record of which {@link ManyTypesTest} loads copies. A nested one could not be loaded alone. */
record Marker() {}
