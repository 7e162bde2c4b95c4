package dev.orrery.draw.input;

/**
 * Reads gamepads for a Swing component, since the JDK cannot. {@code AwtInput} finds drivers with
 * {@link java.util.ServiceLoader}, and {@code orrery-libgdx} has one.
 *
 * @since 1.1.0
 */
public interface GamepadDriver extends AutoCloseable {
  /** Feeds what each gamepad does now to {@link Input#gamepad}. It is called once a frame. */
  void poll(Input input);

  /** Frees the devices. */
  @Override
  void close();
}
