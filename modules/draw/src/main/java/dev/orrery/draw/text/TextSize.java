package dev.orrery.draw.text;

/**
 * How much room a text takes, in the units of its size.
 *
 * @param width that of the widest line
 * @param height from the top of the first line's capitals to the last line's baseline
 * @param lines how many lines there are after wrapping
 * @since 1.1.0
 */
public record TextSize(float width, float height, int lines) {}
