package dev.orrery.benchmarks.data;

public record Position(float x, float y) {}
