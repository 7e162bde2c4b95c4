package dev.orrery.benchmarks.data;

public record Age(float seconds) {}
