package dev.orrery.sample.match;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.registration.Registered;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.arena.Drift;
import dev.orrery.sample.arena.Rules;
import dev.orrery.sample.arena.RulesManager;
import dev.orrery.sample.arena.Spawner;
import dev.orrery.sample.combat.Rocks;
import dev.orrery.sample.combat.Target;
import dev.orrery.sample.state.Match;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Captured;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.random.RandomGenerator;

/** Sends in the next wave when the last is gone, and a saucer now and then. */
@Registered
final class Waves extends WorldModule {
  private static final AssetPath SAUCER = new AssetPath("prefabs/saucer.prefab.json");
  private static final float BREAK_SECONDS = 2;
  private static final float OUT_OF_SIGHT = 2.5f;

  private final Match match;
  private final RulesManager rules;
  private final ComponentManager<Target> targets;
  private final Spawner spawner;
  private final Rocks rocks;

  @Captured private float untilWave;
  @Captured private float sinceSaucer;

  @Inject
  Waves(
      Match match,
      RulesManager rules,
      ComponentManager<Target> targets,
      Spawner spawner,
      Rocks rocks) {
    this.match = match;
    this.rules = rules;
    this.targets = targets;
    this.spawner = spawner;
    this.rocks = rocks;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("send", this::send).whenSimulating().after(Referee.class);
  }

  private void send(UpdateContext step) {
    Rules level = rules.get();
    if (level == null) {
      return;
    }
    if (match.wave == 0 || (!match.betweenWaves && targets.size() == 0)) {
      match.wave++;
      match.betweenWaves = true;
      untilWave = BREAK_SECONDS;
      sinceSaucer = level.secondsBetweenSaucers / 2;
    } else if (match.betweenWaves) {
      untilWave -= step.delta();
      if (untilWave <= 0) {
        match.betweenWaves = false;
        sendRocks(level, step.random());
      }
    } else if (match.wave > 1 && match.stage != Match.Stage.OVER) {
      sinceSaucer += step.delta();
      if (sinceSaucer >= level.secondsBetweenSaucers) {
        sinceSaucer = 0;
        sendSaucer(level, step.random());
      }
    }
  }

  private void sendRocks(Rules level, RandomGenerator random) {
    int count = Math.min(level.mostRocks, level.firstRocks + match.wave - 1);
    float speed = Math.min(7, 2.6f + 0.35f * match.wave);
    for (int i = 0; i < count; i++) {
      float along = random.nextFloat() - 0.5f;
      float side = random.nextBoolean() ? 1 : -1;
      float x = i % 2 == 0 ? along * level.width : side * (level.width / 2 + OUT_OF_SIGHT);
      float y = i % 2 == 0 ? side * (level.height / 2 + OUT_OF_SIGHT) : along * level.height;
      float inwards = Angles.of(-x, -y) + 0.8f * (random.nextFloat() - 0.5f);
      rocks.launch(i < (match.wave - 1) / 2 ? Rocks.IRON : Rocks.LARGE, x, y, inwards, speed);
    }
  }

  private void sendSaucer(Rules level, RandomGenerator random) {
    float side = random.nextBoolean() ? 1 : -1;
    float y = 0.6f * level.height * (random.nextFloat() - 0.5f);
    spawner.spawn(SAUCER, side * (level.width / 2 + 1), y).require(Drift.class).vx = -7 * side;
  }
}
