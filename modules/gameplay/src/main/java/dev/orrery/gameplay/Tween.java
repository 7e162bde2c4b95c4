package dev.orrery.gameplay;

import com.google.inject.Inject;
import dev.orrery.managers.Updatable;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.Validates;
import java.util.Objects;
import org.joml.Vector4d;

/**
 * Changes its object's transform, or a number in a component, over time.
 *
 * <pre>{@code
 * lift.add(Tween.class)
 *     .play(new TweenGoal.MoveBy(0, 4, 0), 2)
 *     .setEasing(Easing.SINE_IN_OUT)
 *     .setRepeat(Tween.Repeat.PING_PONG);
 * }</pre>
 *
 * <p>It reads its start value when its delay is over, and from then on overwrites that value in
 * every step. An object may have several tweens, of different values.
 *
 * @since 1.1.0
 */
@SavedAs("Tween")
@Help("Changes the object's transform, or a number in a component, over time.")
public final class Tween extends Component implements Updatable {
  /**
   * What a tween does on reaching its goal.
   *
   * @since 1.1.0
   */
  public enum Repeat {
    /** It stops, and sends {@link Finished}. */
    ONCE,
    /** It jumps back to its start and plays again. */
    LOOP,
    /** It plays backwards to its start, and then again. */
    PING_PONG
  }

  /**
   * Sent to the tween's object when a tween that plays once has reached its goal.
   *
   * @since 1.1.0
   */
  public record Finished(Tween tween) {}

  @Help("What it changes, and to what.")
  private TweenGoal goal = new TweenGoal.MoveBy(0, 0, 0);

  @InRange(min = 0)
  @MeasuredIn("s")
  @Help("How long it takes to reach the goal.")
  private float seconds = 1;

  @InRange(min = 0)
  @MeasuredIn("s")
  @Help("How long it waits before it begins.")
  private float delay;

  @Help("How it speeds up and slows down.")
  private Easing easing = Easing.LINEAR;

  @Help("What it does on reaching its goal.")
  private Repeat repeat = Repeat.ONCE;

  @Help("Turns off when it has finished.")
  private boolean playing = true;

  @InRange
  @MeasuredIn("s")
  @Help("How far it has got. Above 0, it starts part of the way through.")
  private double elapsed;

  // The kind of value that `start` holds. The editor can change the goal of a running tween.

  @Hidden private TweenTarget.Kind startOf = TweenTarget.Kind.NONE;

  @Hidden @InRange private final Vector4d start = new Vector4d();

  private final transient TweenTarget target;

  @Inject
  Tween(PropertyModel model) {
    target = new TweenTarget(this, model);
  }

  /**
   * Restarts the tween from the current value, towards a goal. The other settings stay.
   *
   * @param seconds how long it takes; with 0 it arrives in the next update
   * @throws IllegalArgumentException if the time is negative or not finite, or if the goal names a
   *     field that is not a saved number
   */
  public Tween play(TweenGoal goal, float seconds) {
    target.kindOf(goal);
    this.seconds = Checks.seconds(this, "seconds", seconds);
    this.goal = goal;
    elapsed = 0;
    startOf = TweenTarget.Kind.NONE;
    playing = true;
    return this;
  }

  /** What it changes, and to what. */
  public TweenGoal goal() {
    return goal;
  }

  /** How long it takes to reach the goal. */
  public float seconds() {
    return seconds;
  }

  /** The seconds that it waits before it begins. */
  public float delay() {
    return delay;
  }

  /**
   * Sets the seconds that it waits before it begins. Repeats do not wait.
   *
   * @throws IllegalArgumentException if it is negative or not finite
   */
  public Tween setDelay(float seconds) {
    delay = Checks.seconds(this, "delay", seconds);
    return this;
  }

  /** How it speeds up and slows down. */
  public Easing easing() {
    return easing;
  }

  /**
   * Sets how it speeds up and slows down. The default is {@link Easing#LINEAR}.
   *
   * @throws NullPointerException if it is null
   */
  public Tween setEasing(Easing easing) {
    this.easing = Objects.requireNonNull(easing, "A tween's easing cannot be null.");
    return this;
  }

  /** What it does on reaching its goal. */
  public Repeat repeat() {
    return repeat;
  }

  /**
   * Sets what it does on reaching its goal. The default is {@link Repeat#ONCE}.
   *
   * @throws NullPointerException if it is null
   */
  public Tween setRepeat(Repeat repeat) {
    this.repeat = Objects.requireNonNull(repeat, "A tween's repeat cannot be null.");
    return this;
  }

  /** Whether it is still running or waiting for its delay. To pause a tween, disable it. */
  public boolean isPlaying() {
    return playing;
  }

  @Override
  public void update(float dt) {
    if (!playing) {
      return;
    }
    if (TweenTarget.isDestroyed(goal)) {
      playing = false;
      return;
    }
    boolean finished;
    try {
      finished = advance(dt);
    } catch (RuntimeException failure) {
      playing = false; // Or a wrong setting would fail again in every step.
      throw failure;
    }
    if (finished && isAlive()) {
      playing = false;
      owner().send(new Finished(this));
    }
  }

  /** Returns whether it has finished. */
  private boolean advance(float dt) {
    checkFields();
    TweenTarget.Kind kind = target.kindOf(goal);
    elapsed += dt;
    if (elapsed < delay) {
      return false;
    }
    if (startOf != kind) {
      target.read(goal, start);
      startOf = kind;
    }
    boolean finished =
        repeat == Repeat.ONCE && Checks.hasReached(elapsed, (double) delay + seconds);
    target.write(goal, start, easing.apply(finished ? 1 : fractionOfTime()));
    return finished;
  }

  private double fractionOfTime() {
    double rounds = (elapsed - delay) / seconds;
    return switch (repeat) {
      case ONCE -> rounds;
      case LOOP -> rounds % 1;
      case PING_PONG -> 1 - Math.abs(rounds % 2 - 1);
    };
  }

  @Validates("goal")
  void checkGoal() {
    if (playing && !TweenTarget.isDestroyed(goal)) {
      target.kindOf(goal);
      target.read(goal, new Vector4d());
    }
  }

  @Validates("seconds")
  void checkFields() {
    Checks.seconds(this, "seconds", seconds);
    Checks.seconds(this, "delay", delay);
    if (easing == null || repeat == null) {
      throw new IllegalArgumentException(
          Checks.describe(this) + " has a null easing or repeat. Give each a value.");
    }
    if (seconds == 0 && repeat != Repeat.ONCE) {
      throw new IllegalArgumentException(
          Checks.describe(this) + " repeats, but takes no time. Give it seconds above 0.");
    }
  }
}
