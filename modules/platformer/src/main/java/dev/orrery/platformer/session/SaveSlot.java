package dev.orrery.platformer.session;

import dev.orrery.draw.Anchor;
import dev.orrery.draw.DrawList;
import dev.orrery.platformer.effects.Art;
import dev.orrery.platformer.hud.Overlay;
import dev.orrery.scene.file.SceneException;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.world.World;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves and loads the whole world, and tells the player how it went. */
final class SaveSlot {
  private static final int NOTICE_STEPS = 120;

  private final SavedGames savedGames;
  private final Path file;
  private final Overlay overlay;
  private String notice = "";
  private int noticeSteps;

  SaveSlot(World world, Path file) {
    this.file = file;
    savedGames = world.module(SavedGames.class);
    overlay = new Overlay(world.resource(DrawList.class), Anchor.CENTER, 4);
  }

  void save() {
    try {
      savedGames.save(file);
      announce("Saved");
    } catch (SceneException | IllegalStateException e) {
      fail("Could not save", e);
    }
  }

  /** Returns whether the world was replaced. If not, it is as it was. */
  boolean load() {
    if (!Files.exists(file)) {
      announce("There is no saved game yet");
      return false;
    }
    try {
      savedGames.load(file).forEach(System.err::println);
      announce("Loaded");
      return true;
    } catch (SceneException e) {
      fail("Could not load", e);
      return false;
    }
  }

  void drawNotice() {
    if (noticeSteps > 0) {
      noticeSteps--;
      overlay.notice(notice, -246, Art.GOLD);
    }
  }

  private void fail(String what, RuntimeException failure) {
    System.err.println(failure.getMessage());
    announce(what + ". See the console");
  }

  private void announce(String text) {
    notice = text;
    noticeSteps = NOTICE_STEPS;
  }
}
