package dev.orrery.sample.state;

import dev.orrery.managers.registration.DataComponent;

/** A particle's colour, as {@code 0xAARRGGBB}. */
@DataComponent
public record Tint(int argb) {}
