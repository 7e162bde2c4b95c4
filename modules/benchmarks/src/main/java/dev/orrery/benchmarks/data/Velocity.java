package dev.orrery.benchmarks.data;

public record Velocity(float x, float y) {}
