package dev.orrery.benchmarks.data;

public record Spin(float angle, float rate) {}
