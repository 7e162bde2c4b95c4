package dev.orrery.platformer.hud;

import com.google.inject.Inject;
import dev.orrery.draw.Anchor;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Region;
import dev.orrery.managers.Entities;
import dev.orrery.managers.registration.Registered;
import dev.orrery.platformer.effects.Art;
import dev.orrery.platformer.hero.Hero;
import dev.orrery.platformer.item.Sign;
import dev.orrery.platformer.level.Level;
import dev.orrery.platformer.score.Score;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;
import java.util.Locale;

/** Draws the score, hints and titles. It only reads the world, and runs once a frame. */
@Registered
final class Hud extends WorldModule {
  private static final AssetPath ICONS = new AssetPath("art/markers.png");
  private static final Region COIN = new Region(0, 0, 16, 16);
  private static final Region GEM = new Region(16, 0, 16, 16);
  private static final float FADE_SECONDS = 0.4f;
  private static final float TITLE_SECONDS = 3;

  private final Score score;
  private final Entities entities;
  private final Overlay left;
  private final Overlay right;
  private final Overlay center;

  @Inject
  Hud(DrawList draw, Score score, Entities entities) {
    this.score = score;
    this.entities = entities;
    left = new Overlay(draw, Anchor.TOP_LEFT, 0);
    right = new Overlay(draw, Anchor.TOP_RIGHT, 0);
    center = new Overlay(draw, Anchor.CENTER, 1);
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("draw", frame -> draw()).in(Phase.PRESENT);
  }

  private void draw() {
    Level level = Level.in(world());
    if (level == null || world().runMode() == RunMode.EDITOR) {
      return;
    }
    if (score.gameFinished) {
      drawEnding();
    } else {
      drawScore();
      drawHint();
      drawTitle(level);
    }
  }

  private void drawScore() {
    left.icon(ICONS, COIN, 18, -66, 48);
    left.text(String.valueOf(score.coins), 70, -31, 22, Art.PAPER);
    left.icon(ICONS, GEM, 150, -66, 48);
    left.text(score.gems + " / " + score.gemsOffered, 204, -31, 22, Art.PAPER);
    right.text(time(), -28, -31, 22, Art.PAPER);
  }

  private void drawHint() {
    Hero hero = Hero.in(world());
    if (hero != null && hero.isHurt()) {
      center.notice("Hold R to turn back time", 236, Art.MINT);
      return;
    }
    for (Sign sign : entities.manager(Sign.class).all()) {
      if (sign.isBeingRead()) {
        center.notice(sign.text, -300, Art.PAPER);
      }
    }
  }

  private void drawTitle(Level level) {
    float untilEnd = Level.OUTRO_SECONDS - level.outroSeconds();
    float fadeIn = score.levelsFinished == 0 ? 1 : fade(level.seconds());
    center.veil(Art.INK.withAlpha(1 - fadeIn * fade(untilEnd)));
    if (level.outroSeconds() > 0) {
      center.text("Well done!", 0, 170, 48, Art.GOLD);
    } else if (level.seconds() < TITLE_SECONDS) {
      center.text(
          level.title, 0, 170, 48, Art.PAPER.withAlpha(fade(TITLE_SECONDS - level.seconds())));
    }
  }

  private void drawEnding() {
    center.veil(Art.INK.withAlpha(0.35f));
    center.panel(130, 560, 340);
    center.text("Home at last!", 0, 240, 40, Art.GOLD);
    center.text("Time  " + time(), 0, 170, 20, Art.PAPER);
    center.text("Coins  " + score.coins, 0, 130, 20, Art.PAPER);
    center.text("Gems  " + score.gems + " of " + score.gemsOffered, 0, 90, 20, Art.PAPER);
    center.text("Tumbles  " + score.tumbles, 0, 50, 20, Art.PAPER);
    center.text("Enter plays again", 0, -5, 16, Art.MINT);
  }

  private String time() {
    int seconds = (int) score.seconds;
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }

  /** Goes from 0 to 1 in the time of a fade. */
  private static float fade(float seconds) {
    return Math.max(0, Math.min(1, seconds / FADE_SECONDS));
  }
}
