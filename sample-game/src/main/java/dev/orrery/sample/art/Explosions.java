package dev.orrery.sample.art;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.gameplay.Tween;
import dev.orrery.gameplay.TweenGoal;
import dev.orrery.sample.arena.Angles;
import dev.orrery.sample.arena.Spawner;
import dev.orrery.sample.state.Blast;
import dev.orrery.world.AssetPath;
import dev.orrery.world.EventChannel;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldScoped;

/** Blows things up: sparks, a shockwave, and a shake of the view. */
@WorldScoped
public final class Explosions {
  private static final AssetPath SHOCKWAVE = new AssetPath("prefabs/shockwave.prefab.json");

  private final Particles particles;
  private final Spawner spawner;
  private final EventChannel<Blast> blasts;

  @Inject
  Explosions(Particles particles, Spawner spawner, EventChannel<Blast> blasts) {
    this.particles = particles;
    this.spawner = spawner;
    this.blasts = blasts;
  }

  /** Destroys an object in a burst of its own colour, with a strength from 0 to 1. */
  public void explode(GameObject object, float strength) {
    Shape shape = object.get(Shape.class);
    Color color = shape == null ? Color.WHITE : shape.color;
    float x = object.transform().globalX();
    float y = object.transform().globalY();
    int sparks = (int) (15 + 130 * strength);
    particles.spray(x, y, 0, Angles.TURN, 8 + 14 * strength, sparks, color);
    particles.spray(x, y, 0, Angles.TURN, 5 + 6 * strength, sparks / 3, Color.WHITE);

    GameObject shockwave = spawner.spawn(SHOCKWAVE, x, y);
    Shape ring = shockwave.require(Shape.class);
    ring.color = color.withAlpha(ring.color.a());
    float radius = 1.5f + 9 * strength;
    Tween swell = shockwave.require(Tween.class); // The first of its two; the second fades it.
    swell.play(new TweenGoal.ScaleTo(radius, radius, radius), swell.seconds());

    blasts.send(new Blast(strength));
    object.destroy();
  }
}
