package dev.orrery.gameplay;

import com.google.inject.Inject;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.Validates;
import org.jspecify.annotations.Nullable;

/**
 * Destroys its object after a time, and can leave a prefab in its place.
 *
 * <pre>{@code
 * grenade.add(TimedDeath.class).setSeconds(3).setPrefab(new AssetPath("blast.prefab.json"));
 * }</pre>
 *
 * <p>The time is read when the component starts, and counts from then. Deactivating the component
 * cancels it, and it counts in full from the next start. It is not updated while it waits.
 *
 * @since 1.1.0
 */
@SavedAs("TimedDeath")
@Help("Destroys the object after a time.")
public final class TimedDeath extends Component {
  /**
   * The timer's message. Send one to the object to end it early.
   *
   * @since 1.1.0
   */
  @SavedAs("TimedDeath.Expired")
  public record Expired() {}

  @InRange(min = 0)
  @MeasuredIn("s")
  @Help("The minimum time that the object lives.")
  private float seconds = 1;

  @InRange(min = 0)
  @MeasuredIn("s")
  @Help("The maximum time that is added at random.")
  private float randomSeconds;

  @FileTypes("prefab.json")
  @Help("What is left where the object dies, if anything.")
  private @Nullable AssetPath prefab;

  /** Creates a timer of one second, with no prefab. */
  @Inject
  public TimedDeath() {}

  /** The minimum time that the object lives. */
  public float seconds() {
    return seconds;
  }

  /**
   * Sets the minimum time that the object lives.
   *
   * @throws IllegalArgumentException if it is negative or not finite
   */
  public TimedDeath setSeconds(float seconds) {
    this.seconds = Checks.seconds(this, "seconds", seconds);
    return this;
  }

  /** The maximum time that is added at random. */
  public float randomSeconds() {
    return randomSeconds;
  }

  /**
   * Adds a time from 0 up to this one, drawn from the world's random source.
   *
   * @throws IllegalArgumentException if it is negative or not finite
   */
  public TimedDeath setRandomSeconds(float randomSeconds) {
    this.randomSeconds = Checks.seconds(this, "randomSeconds", randomSeconds);
    return this;
  }

  /** The prefab that takes the object's place, or null. */
  public @Nullable AssetPath prefab() {
    return prefab;
  }

  /** Sets a prefab to instantiate where the object dies, with no parent; null for none. */
  public TimedDeath setPrefab(@Nullable AssetPath prefab) {
    this.prefab = prefab;
    return this;
  }

  @Override
  protected void onSimulationStarted() {
    double time = Checks.seconds(this, "seconds", seconds);
    if (Checks.seconds(this, "randomSeconds", randomSeconds) > 0) {
      time += randomSeconds * world().random().nextDouble();
    }
    post(new Expired(), time);
  }

  @Validates("prefab")
  void checkPrefab() {
    if (prefab != null) {
      PrefabInstances.check(owner(), prefab);
    }
  }

  @OnMessage
  void on(Expired message) {
    GameObject owner = owner();
    try {
      if (prefab != null) {
        PrefabInstances.at(owner, prefab);
      }
    } finally {
      owner.destroy();
    }
  }
}
