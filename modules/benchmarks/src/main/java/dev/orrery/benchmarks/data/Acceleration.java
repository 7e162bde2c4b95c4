package dev.orrery.benchmarks.data;

public record Acceleration(float x, float y) {}
