package dev.orrery.benchmarks.data;

public record Health(float points) {}
