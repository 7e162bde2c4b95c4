package dev.orrery.editor.internal.check;

/**
 * Something wrong with a value in a component.
 *
 * @param path the way to the value, such as {@code .states.2.seconds}; empty for the component
 * @param error false if the game can run with it, as it can with a missing image
 */
public record Fault(String path, String message, boolean error) {}
