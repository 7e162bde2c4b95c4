package dev.orrery.sample.art;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.registration.Registered;
import dev.orrery.sample.arena.Rules;
import dev.orrery.sample.arena.RulesManager;
import dev.orrery.sample.state.Blast;
import dev.orrery.world.EventChannel;
import dev.orrery.world.EventReader;
import dev.orrery.world.Phase;
import dev.orrery.world.RunMode;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/**
 * Fits the view to the arena, shakes it after a blast, and draws the stars. All of this happens in
 * PRESENT and none of it is captured, so it can never change how a game goes.
 */
@Registered
final class Sky extends WorldModule {
  private static final Color NIGHT = Color.rgb(0x060913);
  private static final Color EDGE = new Color(0.3f, 0.5f, 0.9f, 0.3f);
  private static final int STARS = 260;

  private final DrawList draw;
  private final Pen pen;
  private final RulesManager rules;
  private final EventReader<Blast> blasts;
  private final Consumer<Blast> jolt = this::jolt;
  private final double[] stars = new SplittableRandom(1).doubles(3 * STARS).toArray();
  private float shake;

  @Inject
  Sky(DrawList draw, RulesManager rules, EventChannel<Blast> blasts) {
    this.draw = draw;
    this.rules = rules;
    this.blasts = blasts.presentationReader();
    pen = draw.pen();
  }

  @Override
  protected void initialize(Schedule schedule) {
    draw.setBackground(NIGHT);
    schedule.add("draw", this::draw).in(Phase.PRESENT);
  }

  private void draw(UpdateContext frame) {
    Rules arena = rules.get();
    if (arena == null) {
      return;
    }
    blasts.read(jolt);
    shake = Math.max(0, shake - 2 * frame.realDelta());
    RandomGenerator random = frame.random();
    draw.view()
        .setSize(arena.width, arena.height)
        .setCenter(shake * (random.nextFloat() - 0.5f), shake * (random.nextFloat() - 0.5f));
    drawStars(arena.width, arena.height);
    drawEdge(arena.width, arena.height);
  }

  private void jolt(Blast blast) {
    shake = Math.max(shake, blast.strength());
  }

  private void drawStars(float width, float height) {
    pen.layer(-10);
    for (int i = 0; i < stars.length; i += 3) {
      float nearness = (float) (stars[i + 2] * stars[i + 2]);
      float twinkle = (float) Math.sin(2 * world().clock().time() + i);
      pen.color(0.75f, 0.85f, 1, (0.2f + 0.5f * nearness) * (1 + 0.3f * twinkle))
          .width(1 + 1.3f * nearness)
          .dot(width * (float) (stars[i] - 0.5), height * (float) (stars[i + 1] - 0.5));
    }
  }

  private void drawEdge(float width, float height) {
    float x = width / 2;
    float y = height / 2;
    pen.layer(100).width(1.5f);
    if (world().runMode() == RunMode.SIMULATION) {
      // A window of another shape shows more than the arena, where things would be seen to wrap.
      pen.color(NIGHT)
          .fillRectangle(-2 * x, y, 4 * x, y)
          .fillRectangle(-2 * x, -y, 4 * x, -y)
          .fillRectangle(x, -y, x, height)
          .fillRectangle(-x, -y, -x, height);
    }
    pen.color(EDGE).rectangle(-x, -y, width, height);
  }
}
