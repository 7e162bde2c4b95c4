package dev.orrery.draw;

/**
 * The size of an image, as {@link DrawList#findImageSize} gives it.
 *
 * @param width in pixels
 * @param height in pixels
 * @since 1.1.0
 */
public record ImageSize(int width, int height) {}
