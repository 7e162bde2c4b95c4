package dev.orrery.tiled.internal.model;

import dev.orrery.draw.Color;

/**
 * What a text object says, and how.
 *
 * @param alignX from 0 for left to 1 for right
 * @param alignY from 0 for top to 1 for bottom
 */
public record TextData(
    String text,
    String family,
    int pixelSize,
    Color color,
    boolean wraps,
    boolean bold,
    boolean italic,
    boolean underline,
    boolean strikeout,
    float alignX,
    float alignY) {}
