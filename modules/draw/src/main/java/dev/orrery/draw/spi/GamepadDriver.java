package dev.orrery.draw.spi;

import dev.orrery.draw.input.Input;

/**
 * Reads gamepads for a Swing component, which the JDK cannot do. {@code AwtInput} finds drivers
 * with {@link java.util.ServiceLoader}, and {@code orrery-libgdx} has one.
 */
public interface GamepadDriver extends AutoCloseable {
  /** Feeds what each gamepad does now to {@link Input#gamepad}. It is called once a frame. */
  void poll(Input input);

  /** Frees the devices. */
  @Override
  void close();
}
