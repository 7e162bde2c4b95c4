package dev.orrery.sample.art;

import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.Chunk;
import dev.orrery.managers.Query;
import dev.orrery.managers.registration.Registered;
import dev.orrery.sample.state.GameWorld;
import dev.orrery.sample.state.LifetimeManager;
import dev.orrery.sample.state.PositionManager;
import dev.orrery.sample.state.TintManager;
import dev.orrery.sample.state.VelocityManager;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;

/** Draws dust as dots, and sparks as streaks that fade. */
@Registered
final class ParticlePainter extends WorldModule {
  private static final float STREAK_SECONDS = 0.035f;

  private final GameWorld game;
  private final Pen pen;

  @Inject
  ParticlePainter(GameWorld game, DrawList draw) {
    this.game = game;
    pen = draw.pen().layer(-1);
  }

  @Override
  protected void initialize(Schedule schedule) {
    Query dust = game.query(Particles.DUST).without(GameWorld.LIFETIME);
    schedule.add("dust", dust.eachChunk(this::dust)).in(Phase.PRESENT);
    schedule.add("sparks", game.query(Particles.SPARK).eachChunk(this::sparks)).in(Phase.PRESENT);
  }

  private void dust(Chunk chunk, UpdateContext frame) {
    float[] x = chunk.read(PositionManager.X);
    float[] y = chunk.read(PositionManager.Y);
    int[] argb = chunk.read(TintManager.ARGB);
    pen.width(1);
    for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
      tint(argb[row], 1).dot(x[row], y[row]);
    }
  }

  private void sparks(Chunk chunk, UpdateContext frame) {
    float[] x = chunk.read(PositionManager.X);
    float[] y = chunk.read(PositionManager.Y);
    float[] vx = chunk.read(VelocityManager.X);
    float[] vy = chunk.read(VelocityManager.Y);
    int[] argb = chunk.read(TintManager.ARGB);
    float[] left = chunk.read(LifetimeManager.LEFT);
    float[] span = chunk.read(LifetimeManager.SPAN);
    pen.width(2);
    for (int row = chunk.start(), end = chunk.end(); row < end; row++) {
      tint(argb[row], 1.5f * left[row] / span[row])
          .line(
              x[row], y[row], x[row] - vx[row] * STREAK_SECONDS, y[row] - vy[row] * STREAK_SECONDS);
    }
  }

  private Pen tint(int argb, float opacity) {
    return pen.color(
        (argb >> 16 & 0xff) / 255f,
        (argb >> 8 & 0xff) / 255f,
        (argb & 0xff) / 255f,
        (argb >>> 24) / 255f * opacity);
  }
}
