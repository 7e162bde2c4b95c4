package dev.orrery.editor.internal.viewport;

import dev.orrery.draw.View;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.java2d.AwtInput;
import dev.orrery.editor.document.Document;
import dev.orrery.world.World;
import java.awt.Component;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Connects the keyboard, mouse and gamepads to a world for as long as it is running. */
final class PlayInput {
  private final Document document;
  private final Component viewport;
  private final Supplier<View> view;
  private @Nullable World connected;
  private @Nullable AwtInput feed;

  PlayInput(Document document, Component viewport, Supplier<View> view) {
    this.document = document;
    this.viewport = viewport;
    this.view = view;
  }

  /** Call it when play starts, pauses or stops, and when a code reload replaces the world. */
  void follow() {
    boolean running = document.play().isActive() && !document.play().isPaused();
    World wanted = running ? document.world() : null;
    if (wanted == connected) {
      return;
    }
    disconnect();
    if (wanted != null) {
      connected = wanted;
      feed = AwtInput.attach(viewport, wanted.resource(Input.class), view);
    }
  }

  /** Call it before each frame. */
  void poll() {
    if (feed != null) {
      feed.update();
    }
  }

  void disconnect() {
    if (feed != null) {
      feed.close();
    }
    feed = null;
    connected = null;
  }
}
