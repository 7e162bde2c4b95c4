package dev.orrery.sample.play;

import dev.orrery.draw.Anchor;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.draw.profiler.ProfilerOverlay;
import dev.orrery.scene.file.SceneException;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.SnapshotRing;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.World;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The keys that act on the world as a whole. This runs between steps, because a world cannot be
 * captured or restored in the middle of one, and it lies outside the world, so rewinding does not
 * undo it.
 */
final class Session {
  private static final int REWIND_STEPS = 600;
  private static final int REWIND_SPEED = 2;
  private static final int NOTICE_STEPS = 120;

  private final World world;
  private final Input input;
  private final Snapshots snapshots;
  private final SnapshotRing history;
  private final Path saveFile;
  private final Pen pen;
  private boolean paused;
  private String notice = "";
  private int noticeSteps;

  Session(World world, Path saveFile) {
    this.world = world;
    this.saveFile = saveFile;
    input = world.resource(Input.class);
    snapshots = world.module(Snapshots.class);
    history = snapshots.ring(REWIND_STEPS);
    pen = world.resource(DrawList.class).screenPen(Anchor.CENTER).align(Anchor.CENTER);
    pen.color(Color.rgb(0x6cf0b0)).width(2).glow(8);
  }

  void beforeStep() {
    if (input.wasPressed(KeyCode.P)) {
      paused = !paused;
    }
    if (input.wasPressed(KeyCode.F3)) {
      ProfilerOverlay overlay = world.module(ProfilerOverlay.class);
      overlay.setVisible(!overlay.isVisible());
    }
    if (input.wasPressed(KeyCode.F5)) {
      save();
    }
    if (input.wasPressed(KeyCode.F9)) {
      load();
    }
    boolean rewinding = input.isDown(KeyCode.R);
    // A paused world still takes input and updates its ALWAYS components, so rewinding is drawn.
    world.setPaused(paused || rewinding);
    if (rewinding) {
      rewind();
    } else if (!paused) {
      history.capture();
    }
    showNotice();
  }

  private void rewind() {
    boolean moved = false;
    for (int i = 0; i < REWIND_SPEED; i++) {
      moved |= history.rewind();
    }
    snapshots.endReplay(); // The next steps are new ones, so their explosions must be shown.
    announce(moved ? "<< REWIND" : "NO EARLIER", 1);
  }

  private void save() {
    try {
      world.module(SavedGames.class).save(saveFile);
      announce("SAVED", NOTICE_STEPS);
    } catch (SceneException | IllegalStateException e) {
      fail("COULD NOT SAVE", e);
    }
  }

  private void load() {
    if (!Files.exists(saveFile)) {
      announce("NO SAVED GAME: F5 SAVES ONE", NOTICE_STEPS);
      return;
    }
    try {
      world.module(SavedGames.class).load(saveFile).forEach(System.err::println);
      history.clear();
      announce("LOADED", NOTICE_STEPS);
    } catch (SceneException e) {
      fail("COULD NOT LOAD", e);
    }
  }

  private void fail(String what, RuntimeException failure) {
    System.err.println(failure.getMessage());
    announce(what + ": SEE THE CONSOLE", NOTICE_STEPS);
  }

  private void announce(String text, int steps) {
    notice = text;
    noticeSteps = steps;
  }

  private void showNotice() {
    if (noticeSteps > 0) {
      noticeSteps--;
      pen.text(notice, 0, -240, 22);
    } else if (paused) {
      pen.text("PAUSED", 0, -240, 22);
    }
  }
}
