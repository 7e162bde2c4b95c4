package dev.orrery.platformer.hero;

import static java.util.Objects.requireNonNull;

import com.google.inject.Inject;
import dev.orrery.managers.Entities;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.physics.Collider;
import dev.orrery.physics.TriggerEntered;
import dev.orrery.platformer.effects.Effect;
import dev.orrery.platformer.effects.Effects;
import dev.orrery.platformer.score.Score;
import dev.orrery.world.Component;
import dev.orrery.world.OnMessage;
import dev.orrery.world.Requires;
import dev.orrery.world.Tag;
import dev.orrery.world.Transform;
import dev.orrery.world.World;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * The hero's life. Other parts of the game talk to this, and {@link HeroMotion} does the moving.
 */
@ManagedComponent
@Requires({Collider.class, HeroMotion.class})
@Help("The player. When hurt, it tumbles and comes back at the last checkpoint.")
public final class Hero extends Component implements Updatable {
  /** The class of spikes, water and lava in Tiled, and their tag in the editor. */
  private static final Tag HAZARD = new Tag("hazard");

  private static final float TUMBLE_SECONDS = 1.3f;
  private static final float TUMBLE_SPEED = 11;
  private static final float TUMBLE_GRAVITY = 36;

  @InRange
  @MeasuredIn("m")
  @Help("Falling below this height hurts.")
  float lowestY = -1;

  @Hidden private final Vector2f checkpoint = new Vector2f();
  @Hidden private boolean hurt;
  @Hidden private float hurtSeconds;

  private final Effects effects;
  private final Score score;

  @Inject
  Hero(Effects effects, Score score) {
    this.effects = effects;
    this.score = score;
  }

  /** Returns the world's hero, or null if it has none. */
  public static @Nullable Hero in(World world) {
    List<Hero> heroes = world.module(Entities.class).manager(Hero.class).all();
    return heroes.isEmpty() ? null : heroes.get(0);
  }

  /** Returns the hero if it is what entered a trigger, and otherwise null. */
  public static @Nullable Hero of(TriggerEntered entered) {
    Hero hero = entered.collider().ownerComponent(Hero.class);
    return hero == null || hero.hurt ? null : hero;
  }

  public HeroMotion motion() {
    return requireNonNull(ownerComponent(HeroMotion.class));
  }

  public boolean isHurt() {
    return hurt;
  }

  /** Makes this the place where the hero comes back. */
  public void setCheckpoint(Transform place) {
    checkpoint.set(place.globalX(), place.globalY());
  }

  public void hurt() {
    if (!hurt && !motion().isCheering()) {
      setHurt(true);
      score.tumbles++;
      effects.play(Effect.HURT, ownerTransform());
    }
  }

  @Override
  protected void onSimulationStarted() {
    setCheckpoint(ownerTransform());
  }

  @OnMessage
  void on(TriggerEntered entered) {
    if (entered.trigger().owner().hasTag(HAZARD)) {
      hurt();
    }
  }

  @Override
  public void update(float dt) {
    if (hurt) {
      tumble(dt);
    } else if (ownerTransform().globalY() < lowestY) {
      hurt();
    }
  }

  private void tumble(float dt) {
    hurtSeconds += dt;
    ownerTransform().translate(0, (TUMBLE_SPEED - TUMBLE_GRAVITY * hurtSeconds) * dt);
    if (hurtSeconds >= TUMBLE_SECONDS) {
      ownerTransform().setGlobalPosition(checkpoint.x, checkpoint.y).teleport();
      setHurt(false);
      effects.play(Effect.STOMP, ownerTransform());
    }
  }

  private void setHurt(boolean hurt) {
    this.hurt = hurt;
    hurtSeconds = 0;
    motion().stop();
    motion().setEnabled(!hurt);
    requireNonNull(ownerComponent(Collider.class)).setEnabled(!hurt);
  }
}
