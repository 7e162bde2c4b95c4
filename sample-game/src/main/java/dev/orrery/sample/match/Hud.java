package dev.orrery.sample.match;

import com.google.inject.Inject;
import dev.orrery.draw.Anchor;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.Query;
import dev.orrery.managers.registration.Registered;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.art.Outline;
import dev.orrery.sample.state.GameWorld;
import dev.orrery.sample.state.Match;
import dev.orrery.sample.state.Readout;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** Draws each {@link Readout} of the {@code ui} group. The level file lays them out. */
@Registered
final class Hud extends WorldModule {
  private static final Color BRIGHT = Color.rgb(0xe8f6ff);
  private static final Color DIM = Color.rgb(0x7f9cc8);
  private static final Color ACCENT = Color.rgb(0xffd166);
  private static final int MAX_SHIPS_SHOWN = 8;

  private final GameWorld game;
  private final Match match;
  private final Map<Anchor, Pen> pens = new EnumMap<>(Anchor.class);
  private final StringBuilder text = new StringBuilder();
  private final float[] ship = Outline.SHIP.corners(0);
  private final DrawList draw;

  @Inject
  Hud(GameWorld game, DrawList draw) {
    this.game = game;
    this.match = game.resources().match();
    this.draw = draw;
  }

  @Override
  protected void initialize(Schedule schedule) {
    Query readouts = game.query(GameWorld.READOUT);
    Consumer<Readout> show = this::show;
    LongConsumer showById = id -> game.ui().readout(id).ifPresent(show);
    schedule.add("draw", frame -> readouts.forEach(showById)).in(Phase.PRESENT);
  }

  private void show(Readout readout) {
    Pen pen = pens.get(readout.anchor());
    if (pen == null) {
      pen = draw.screenPen(readout.anchor()).align(readout.anchor());
      pens.put(readout.anchor(), pen);
    }
    float size = readout.size();
    pen.at(readout.x(), readout.y(), 0, 1).width(1 + size / 20).glow(size / 3).color(BRIGHT);
    text.setLength(0);
    switch (readout.kind()) {
      case SCORE -> text.append(match.score);
      case BEST -> best(pen);
      case COMBO -> combo(pen);
      case WAVE -> text.append("WAVE ").append(match.wave);
      case LIVES -> lives(pen, readout);
      case AUTOPILOT -> autopilot(pen);
      case BANNER -> banner();
      case PROMPT -> prompt(pen);
    }
    pen.text(text, 0, 0, size);
  }

  private void best(Pen pen) {
    if (match.best > 0) {
      pen.color(DIM);
      text.append("BEST ").append(match.best);
    }
  }

  private void combo(Pen pen) {
    if (match.multiplier() > 1) {
      pen.color(
          ACCENT.r(), ACCENT.g(), ACCENT.b(), 0.2f + match.streakSeconds / Scorer.STREAK_SECONDS);
      text.append("COMBO x").append(match.multiplier());
    }
  }

  private void lives(Pen pen, Readout readout) {
    // The row grows away from the nearer edge of the window.
    float spacing = Math.copySign(2.4f * readout.size(), readout.x());
    for (int i = 0; i < Math.min(match.lives, MAX_SHIPS_SHOWN); i++) {
      pen.at(readout.x() + i * spacing, readout.y(), Angles.TURN / 4, readout.size()).polygon(ship);
    }
  }

  private void autopilot(Pen pen) {
    if (match.autopilot && world().runMode() == RunMode.SIMULATION) {
      pen.color(DIM);
      text.append("AUTOPILOT");
    }
  }

  private void banner() {
    if (world().runMode() == RunMode.EDITOR) {
      return;
    }
    if (match.stage == Match.Stage.TITLE) {
      text.append("ASTEROIDS");
    } else if (match.stage == Match.Stage.OVER) {
      text.append("GAME OVER");
    } else if (match.betweenWaves) {
      text.append("WAVE ").append(match.wave);
    }
  }

  private void prompt(Pen pen) {
    if (world().runMode() == RunMode.SIMULATION) {
      pen.color(ACCENT);
      text.append(
          switch (match.stage) {
            case TITLE -> "PRESS ENTER TO PLAY";
            case OVER -> "ENTER: PLAY AGAIN   HOLD R: REWIND";
            case PLAYING -> "";
          });
    }
  }
}
