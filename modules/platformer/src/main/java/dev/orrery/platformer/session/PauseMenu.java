package dev.orrery.platformer.session;

import dev.orrery.draw.Anchor;
import dev.orrery.draw.DrawList;
import dev.orrery.platformer.controls.Controls;
import dev.orrery.platformer.effects.Art;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.platformer.hud.Overlay;
import dev.orrery.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A list of commands and switches, for keys or a gamepad. */
final class PauseMenu {
  private static final float ROW_HEIGHT = 46;

  private record Item(Supplier<String> label, Runnable action) {}

  private final List<Item> items = new ArrayList<>();
  private final Set<String> switchedOff = new HashSet<>();
  private final Effects effects;
  private final Overlay overlay;
  private boolean open;
  private int selected;

  PauseMenu(World world) {
    effects = world.module(Effects.class);
    overlay = new Overlay(world.resource(DrawList.class), Anchor.CENTER, 3);
  }

  /** Adds an item that closes the menu. */
  PauseMenu addCommand(String label, Runnable action) {
    items.add(
        new Item(
            () -> label,
            () -> {
              open = false;
              action.run();
            }));
    return this;
  }

  /** Adds an item that is on at first, and leaves the menu open. */
  PauseMenu addSwitch(String name, Consumer<Boolean> onChange) {
    items.add(
        new Item(
            () -> name + (switchedOff.contains(name) ? ": off" : ": on"),
            () -> {
              boolean turnedOn = switchedOff.remove(name);
              if (!turnedOn) {
                switchedOff.add(name);
              }
              onChange.accept(turnedOn);
            }));
    return this;
  }

  boolean isOpen() {
    return open;
  }

  void toggle() {
    open = !open;
    selected = 0;
    effects.play(Effect.MENU);
  }

  /** Acts on the actions that have just gone down. */
  void handle(long pressed) {
    if (Controls.MAP.isDown(pressed, Controls.CONFIRM)) {
      items.get(selected).action().run();
    } else if (Controls.MAP.isDown(pressed, Controls.UP)) {
      select(selected - 1);
    } else if (Controls.MAP.isDown(pressed, Controls.DOWN)) {
      select(selected + 1);
    }
  }

  void draw() {
    float height = (items.size() + 2.5f) * ROW_HEIGHT;
    float y = height / 2 - 1.2f * ROW_HEIGHT;
    overlay.veil(Art.INK.withAlpha(0.5f));
    overlay.panel(0, 380, height);
    overlay.text("Paused", 0, y, 32, Art.MINT);
    for (int i = 0; i < items.size(); i++) {
      String label = items.get(i).label().get();
      float row = y - (i + 1.5f) * ROW_HEIGHT;
      overlay.text(
          i == selected ? "»  " + label + "  «" : label,
          0,
          row,
          20,
          i == selected ? Art.GOLD : Art.PAPER);
    }
  }

  private void select(int index) {
    selected = Math.floorMod(index, items.size());
    effects.play(Effect.MENU);
  }
}
