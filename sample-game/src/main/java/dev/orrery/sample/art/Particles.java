package dev.orrery.sample.art;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.managers.Chunk;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.Query;
import dev.orrery.managers.registration.Registered;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.arena.Drift;
import dev.orrery.sample.arena.Rules;
import dev.orrery.sample.arena.RulesManager;
import dev.orrery.sample.state.GameWorld;
import dev.orrery.sample.state.LifetimeManager;
import dev.orrery.sample.state.PositionManager;
import dev.orrery.sample.state.TintManager;
import dev.orrery.sample.state.VelocityManager;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.WorldModule;
import java.util.Objects;
import java.util.random.RandomGenerator;

/**
 * Spawns and moves sparks and dust. They are data components: rows in tables of plain arrays, with
 * no Java object each, so there can be a million.
 */
@Registered
public final class Particles extends WorldModule {
  static final ComponentSet DUST = GameWorld.POSITION.and(GameWorld.VELOCITY).and(GameWorld.TINT);
  static final ComponentSet SPARK = DUST.and(GameWorld.LIFETIME);

  private static final int BATCH = 16_384;
  private static final float SPARK_DRAG = 1.8f;
  private static final Color DUST_COLOR = new Color(0.5f, 0.65f, 1, 0.25f);

  private final GameWorld game;
  private final RulesManager rules;

  @Inject
  Particles(GameWorld game, RulesManager rules) {
    this.game = game;
    this.rules = rules;
  }

  @Override
  protected void initialize(Schedule schedule) {
    Query dust = game.query(DUST).without(GameWorld.LIFETIME);
    schedule.add("burn", game.query(SPARK).eachChunk(this::burn)).whenSimulating();
    UpdateFunction move = schedule.add("move", game.query(DUST).eachChunk(Particles::move));
    UpdateFunction wrap = schedule.add("wrap", dust.eachChunk(this::wrap));
    move.in(Phase.ASYNC).whenSimulating().batchSize(BATCH);
    wrap.in(Phase.ASYNC).whenSimulating().batchSize(BATCH).after(move);
  }

  /** Throws sparks from a point, within an arc around a direction. */
  public void spray(
      float x, float y, float direction, float arc, float speed, int count, Color color) {
    RandomGenerator random = world().random();
    game.spawn(
        SPARK,
        count,
        chunk -> {
          for (int row = chunk.start(); row < chunk.end(); row++) {
            float angle = direction + arc * (random.nextFloat() - 0.5f);
            launch(chunk, row, x, y, angle, speed * (0.2f + random.nextFloat()), color);
            float seconds = 0.25f + random.nextFloat() * (0.2f + arc / Angles.TURN);
            chunk.write(LifetimeManager.LEFT)[row] = seconds;
            chunk.write(LifetimeManager.SPAN)[row] = seconds;
          }
        });
  }

  /** Fills the arena with dust that circles its middle for ever. */
  public void scatterDust(int count) {
    Rules arena = Objects.requireNonNullElseGet(rules.get(), Rules::new);
    RandomGenerator random = world().random();
    game.spawn(
        DUST,
        count,
        chunk -> {
          for (int row = chunk.start(); row < chunk.end(); row++) {
            float x = arena.width * (random.nextFloat() - 0.5f);
            float y = arena.height * (random.nextFloat() - 0.5f);
            launch(chunk, row, x, y, Angles.of(-y, x), random.nextFloat(), DUST_COLOR);
          }
        });
  }

  private static void launch(
      Chunk chunk, int row, float x, float y, float angle, float speed, Color color) {
    chunk.write(PositionManager.X)[row] = x;
    chunk.write(PositionManager.Y)[row] = y;
    chunk.write(VelocityManager.X)[row] = speed * Angles.cos(angle);
    chunk.write(VelocityManager.Y)[row] = speed * Angles.sin(angle);
    chunk.write(TintManager.ARGB)[row] = color.argb();
  }

  // A counted loop over arrays, with nothing else in it, is one that the JIT vectorizes.
  private static void move(Chunk chunk, UpdateContext step) {
    float[] x = chunk.write(PositionManager.X);
    float[] y = chunk.write(PositionManager.Y);
    float[] vx = chunk.read(VelocityManager.X);
    float[] vy = chunk.read(VelocityManager.Y);
    float dt = step.delta();
    for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
      x[row] += vx[row] * dt;
      y[row] += vy[row] * dt;
    }
  }

  private void wrap(Chunk chunk, UpdateContext step) {
    Rules arena = rules.get();
    if (arena != null) {
      wrap(chunk, chunk.write(PositionManager.X), arena.width / 2);
      wrap(chunk, chunk.write(PositionManager.Y), arena.height / 2);
    }
  }

  private static void wrap(Chunk chunk, float[] values, float reach) {
    for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
      if (Math.abs(values[row]) > reach) {
        values[row] = Drift.wrap(values[row], reach);
      }
    }
  }

  private void burn(Chunk chunk, UpdateContext step) {
    float[] left = chunk.write(LifetimeManager.LEFT);
    float[] vx = chunk.write(VelocityManager.X);
    float[] vy = chunk.write(VelocityManager.Y);
    float kept = 1 - SPARK_DRAG * step.delta();
    for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
      vx[row] *= kept;
      vy[row] *= kept;
      left[row] -= step.delta();
      if (left[row] <= 0) {
        game.despawn(chunk.id(row)); // Safe here: rows move only when the loop has ended.
      }
    }
  }
}
