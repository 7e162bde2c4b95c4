package dev.orrery.platformer.session;

import dev.orrery.draw.Anchor;
import dev.orrery.draw.DrawList;
import dev.orrery.platformer.effects.Art;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.platformer.hud.Overlay;
import dev.orrery.snapshot.SnapshotRing;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.World;

/** Keeps the last ten seconds of the world, physics included, and plays them backwards. */
final class Rewinder {
  private static final int KEPT_STEPS = 600;
  private static final int SPEED = 2;
  private static final int STEPS_BETWEEN_SOUNDS = 8;

  private final SnapshotRing history;
  private final Effects effects;
  private final Overlay overlay;
  private int stepsRewinding;

  Rewinder(World world) {
    history = world.module(Snapshots.class).ring(KEPT_STEPS);
    effects = world.module(Effects.class);
    overlay = new Overlay(world.resource(DrawList.class), Anchor.CENTER, 2);
  }

  void record() {
    history.capture();
    stepsRewinding = 0;
  }

  void rewind() {
    boolean moved = false;
    for (int i = 0; i < SPEED; i++) {
      moved |= history.rewind();
    }
    if (moved && stepsRewinding++ % STEPS_BETWEEN_SOUNDS == 0) {
      effects.play(Effect.REWIND);
    }
    overlay.veil(Art.MINT.withAlpha(0.18f));
    overlay.notice(moved ? "« Turning back time" : "No further back", 290, Art.MINT);
  }

  void forget() {
    history.clear();
  }
}
