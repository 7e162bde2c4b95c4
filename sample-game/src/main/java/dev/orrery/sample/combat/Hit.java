package dev.orrery.sample.combat;

/** The message that an object has been struck by something that flew in a direction. */
public record Hit(float direction) {}
