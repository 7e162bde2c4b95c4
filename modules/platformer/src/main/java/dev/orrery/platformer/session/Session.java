package dev.orrery.platformer.session;

import dev.orrery.draw.input.Actions;
import dev.orrery.platformer.controls.Controls;
import dev.orrery.platformer.score.Score;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.sound.Sounds;
import dev.orrery.world.World;
import java.nio.file.Path;

/**
 * Runs before each step in the window. A world cannot be captured or restored in the middle of a
 * step, and what lies outside the world is not undone by rewinding it.
 */
public final class Session implements Runnable {
  private final World world;
  private final Actions actions;
  private final Snapshots snapshots;
  private final Snapshot beginning;
  private final Rewinder rewinder;
  private final SaveSlot slot;
  private final PauseMenu menu;
  private long lastInput;

  /** Prepares to play a world, with the file for its saved game and the way to quit. */
  public Session(World world, Path saveFile, Runnable quit) {
    this.world = world;
    actions = world.resource(Actions.class);
    snapshots = world.module(Snapshots.class);
    beginning = snapshots.capture();
    rewinder = new Rewinder(world);
    slot = new SaveSlot(world, saveFile);
    menu =
        new PauseMenu(world)
            .addCommand("Continue", () -> {})
            .addCommand("Save", slot::save)
            .addCommand("Load", this::load)
            .addCommand("Start again", this::startAgain)
            .addSwitch("Music", on -> world.module(Sounds.class).setMusicVolume(on ? 1 : 0))
            .addSwitch("Sounds", on -> world.module(Sounds.class).setEffectsVolume(on ? 1 : 0))
            .addCommand("Quit", quit);
  }

  @Override
  public void run() {
    // Actions.wasPressed goes by the world's last step, which loading replaces: a held F9 would
    // load again and again. So the session remembers the last input itself.
    long input = actions.input();
    long pressed = input & ~lastInput;
    lastInput = input;

    if (Controls.MAP.isDown(pressed, Controls.PAUSE)) {
      menu.toggle();
    } else if (menu.isOpen()) {
      menu.handle(pressed);
    } else if (Controls.MAP.isDown(pressed, Controls.CONFIRM)
        && world.resource(Score.class).gameFinished) {
      startAgain();
    }
    if (Controls.MAP.isDown(pressed, Controls.SAVE)) {
      slot.save();
    } else if (Controls.MAP.isDown(pressed, Controls.LOAD)) {
      load();
    }

    boolean rewinding = !menu.isOpen() && Controls.MAP.isDown(input, Controls.REWIND);
    world.setPaused(menu.isOpen() || rewinding); // A paused world is still drawn, and takes input.
    if (rewinding) {
      rewinder.rewind();
    } else if (menu.isOpen()) {
      menu.draw();
    } else {
      rewinder.record();
    }
    slot.drawNotice();
  }

  private void load() {
    if (slot.load()) {
      rewinder.forget();
    }
  }

  private void startAgain() {
    snapshots.restore(beginning);
    snapshots.endReplay();
    rewinder.forget();
  }
}
