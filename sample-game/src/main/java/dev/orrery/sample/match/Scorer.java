package dev.orrery.sample.match;

import com.google.inject.Inject;
import dev.orrery.managers.registration.Registered;
import dev.orrery.sample.arena.Rules;
import dev.orrery.sample.arena.RulesManager;
import dev.orrery.sample.arena.Spawner;
import dev.orrery.sample.beacon.Label;
import dev.orrery.sample.state.Match;
import dev.orrery.sample.state.Scored;
import dev.orrery.world.AssetPath;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.function.Consumer;

/** Adds up the {@link Scored} events, with a multiplier for quick kills, and awards extra ships. */
@Registered
final class Scorer extends WorldModule {
  static final float STREAK_SECONDS = 2;

  private static final AssetPath POPUP = new AssetPath("prefabs/popup.prefab.json");

  private final Match match;
  private final RulesManager rules;
  private final Spawner spawner;
  private final EventReader<Scored> scores;
  private final Consumer<Scored> award = this::award;

  @Inject
  Scorer(Match match, RulesManager rules, Spawner spawner, EventChannel<Scored> scores) {
    this.match = match;
    this.rules = rules;
    this.spawner = spawner;
    this.scores = scores.reader();
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("count", this::count).whenSimulating().before(Referee.class);
  }

  private void count(UpdateContext step) {
    if (!match.betweenWaves) {
      match.streakSeconds = Math.max(0, match.streakSeconds - step.delta());
    }
    if (match.streakSeconds == 0) {
      match.streak = 0;
    }
    scores.read(award);
  }

  private void award(Scored scored) {
    int points = scored.points() * match.multiplier();
    int before = match.score;
    match.score += points;
    match.streak++;
    match.streakSeconds = STREAK_SECONDS;
    String text = Integer.toString(points);
    Rules level = rules.get();
    if (level != null && match.stage != Match.Stage.TITLE) {
      match.best = Math.max(match.best, match.score);
      int every = level.pointsPerExtraLife;
      if (match.stage == Match.Stage.PLAYING && every > 0 && match.score / every > before / every) {
        match.lives++;
        text = "EXTRA SHIP";
      }
    }
    spawner.spawn(POPUP, scored.x(), scored.y()).require(Label.class).text = text;
  }
}
