package dev.orrery.physics;

import dev.orrery.physics.internal.checks.Categories;
import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.physics.internal.engine.SolverSettings;
import dev.orrery.world.Component;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.Validates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.joml.Vector2f;

/**
 * A world's physics settings. A world has at most one, and without one the defaults apply. Being a
 * component, it is edited and saved with the scene.
 *
 * <pre>{@code
 * world.createObject("physics").add(PhysicsSettings.class).setGravity(0, -25);
 * }</pre>
 */
@SavedAs("PhysicsSettings")
@Help("The world's gravity and other physics settings. A scene has at most one.")
public final class PhysicsSettings extends Component {

  @InRange
  @MeasuredIn("m/s²")
  private Vector2f gravity = new Vector2f(0, -9.81f);

  @Help("Draws shapes and joints in the running game too.")
  private boolean outlines;

  @Hidden private boolean inexactRestore;

  @Help(
      "The names of the collision categories, from the lowest bit up. A new shape is in the"
          + " first.")
  private List<String> categoryNames = new ArrayList<>();

  @InRange(min = 0)
  @MeasuredIn("m/s")
  @Help("The impact speed below which nothing bounces.")
  private float bounceThreshold = 0.1f;

  @InRange(min = 0)
  @MeasuredIn("m/s")
  @Help("The speed below which a body counts as resting. With 0, nothing sleeps.")
  private float sleepSpeed = 0.02f;

  @InRange(min = 0)
  @MeasuredIn("rad/s")
  @Help("The turning speed below which a body counts as resting.")
  private float sleepAngularSpeed = 0.05f;

  @InRange(min = 0)
  @MeasuredIn("s")
  @Help("How long bodies must rest before they fall asleep.")
  private float sleepSeconds = 0.5f;

  @InRange(above = 0)
  @MeasuredIn("m/s")
  private float maxSpeed = 500;

  @InRange(above = 0)
  @MeasuredIn("rad/s")
  private float maxAngularSpeed = 100;

  @InRange(above = 0)
  @MeasuredIn("m")
  @Help("How far resting shapes may sink into each other.")
  private float allowedOverlap = 0.005f;

  @InRange(above = 0)
  @MeasuredIn("s")
  @Help("A longer step is split into equal parts.")
  private float maxStepSeconds = 0.02f;

  @InRange(min = 1, max = Checks.MAX_ITERATIONS)
  @Help("More make tall stacks and heavy loads steadier, and take longer.")
  private int velocityIterations = 12;

  @InRange(min = 1, max = Checks.MAX_ITERATIONS)
  @Help("How often a step corrects overlaps and stretched joints, at most.")
  private int positionIterations = 12;

  /**
   * Creates the defaults: Earth's gravity, outlines only in the editor, and thresholds that suit
   * metres.
   */
  public PhysicsSettings() {}

  /** The acceleration of a free body. */
  public Vector2f gravity(Vector2f dest) {
    return dest.set(gravity);
  }

  /**
   * Sets the acceleration of a free body. A change wakes every body.
   *
   * @throws IllegalArgumentException if a number is not finite
   */
  public PhysicsSettings setGravity(float x, float y) {
    gravity.set(Checks.finite(this, "gravity", x), Checks.finite(this, "gravity", y));
    return this;
  }

  /** Whether shapes are drawn in a simulation too. */
  public boolean hasOutlines() {
    return outlines;
  }

  /** Draws shapes in a simulation too, as they always are in the editor. */
  public PhysicsSettings setOutlines(boolean outlines) {
    this.outlines = outlines;
    return this;
  }

  /** What {@link #setInexactRestore} was given. */
  public boolean isInexactRestore() {
    return inexactRestore;
  }

  /**
   * Has no effect, since every restore is exact. It is here for programs and scenes that set it.
   */
  public PhysicsSettings setInexactRestore(boolean inexactRestore) {
    this.inexactRestore = inexactRestore;
    return this;
  }

  /**
   * The names of the collision categories, from the lowest bit up.
   *
   * @since 1.1.0
   */
  public List<String> categoryNames() {
    return Collections.unmodifiableList(Checks.present(this, "categoryNames", categoryNames));
  }

  /**
   * Names the collision categories, from the lowest bit up. A new shape is in the first.
   *
   * @throws IllegalArgumentException if there are more than 32, or one is blank, has a comma or
   *     comes twice
   * @since 1.1.0
   */
  public PhysicsSettings setCategoryNames(String... names) {
    List<String> list = new ArrayList<>(Arrays.asList(names));
    Categories.check(this, list);
    categoryNames = list;
    return this;
  }

  /**
   * The impact speed below which nothing bounces.
   *
   * @since 1.1.0
   */
  public float bounceThreshold() {
    return bounceThreshold;
  }

  /**
   * Sets the impact speed below which nothing bounces. The default is 0.1. Nor does a body bounce
   * from a speed that gravity alone would give it within 0.1 seconds, so that it can come to rest.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   * @since 1.1.0
   */
  public PhysicsSettings setBounceThreshold(float bounceThreshold) {
    this.bounceThreshold = Checks.notNegative(this, "bounceThreshold", bounceThreshold);
    return this;
  }

  /**
   * The speed below which a body counts as resting.
   *
   * @since 1.1.0
   */
  public float sleepSpeed() {
    return sleepSpeed;
  }

  /**
   * Sets the speed below which a body counts as resting. The default is 0.02. With 0, nothing
   * sleeps. For a body with no contact and no joint, a thousandth of it applies.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   * @since 1.1.0
   */
  public PhysicsSettings setSleepSpeed(float sleepSpeed) {
    this.sleepSpeed = Checks.notNegative(this, "sleepSpeed", sleepSpeed);
    return this;
  }

  /**
   * The angular speed below which a body counts as resting.
   *
   * @since 1.1.0
   */
  public float sleepAngularSpeed() {
    return sleepAngularSpeed;
  }

  /**
   * Like {@link #setSleepSpeed}, for turning. The default is 0.05 radians a second.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   * @since 1.1.0
   */
  public PhysicsSettings setSleepAngularSpeed(float sleepAngularSpeed) {
    this.sleepAngularSpeed = Checks.notNegative(this, "sleepAngularSpeed", sleepAngularSpeed);
    return this;
  }

  /**
   * How long bodies must rest before they fall asleep.
   *
   * @since 1.1.0
   */
  public float sleepSeconds() {
    return sleepSeconds;
  }

  /**
   * Sets how long bodies must rest before they fall asleep. The default is 0.5.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   * @since 1.1.0
   */
  public PhysicsSettings setSleepSeconds(float sleepSeconds) {
    this.sleepSeconds = Checks.notNegative(this, "sleepSeconds", sleepSeconds);
    return this;
  }

  /**
   * The speed that no body exceeds.
   *
   * @since 1.1.0
   */
  public float maxSpeed() {
    return maxSpeed;
  }

  /**
   * Sets the speed that no body exceeds. The default is 500.
   *
   * @throws IllegalArgumentException unless it is finite and above 0
   * @since 1.1.0
   */
  public PhysicsSettings setMaxSpeed(float maxSpeed) {
    this.maxSpeed = Checks.positive(this, "maxSpeed", maxSpeed);
    return this;
  }

  /**
   * The angular speed that no body exceeds, either way round.
   *
   * @since 1.1.0
   */
  public float maxAngularSpeed() {
    return maxAngularSpeed;
  }

  /**
   * Sets the angular speed that no body exceeds. The default is 100 radians a second.
   *
   * @throws IllegalArgumentException unless it is finite and above 0
   * @since 1.1.0
   */
  public PhysicsSettings setMaxAngularSpeed(float maxAngularSpeed) {
    this.maxAngularSpeed = Checks.positive(this, "maxAngularSpeed", maxAngularSpeed);
    return this;
  }

  /**
   * How far resting shapes may sink into each other.
   *
   * @since 1.1.0
   */
  public float allowedOverlap() {
    return allowedOverlap;
  }

  /**
   * Sets how far resting shapes may sink into each other. The default is 0.005. A contact ends at a
   * gap of four times this. It should be about a hundredth of the size of a small body.
   *
   * @throws IllegalArgumentException unless it is finite and above 0
   * @since 1.1.0
   */
  public PhysicsSettings setAllowedOverlap(float allowedOverlap) {
    this.allowedOverlap = Checks.positive(this, "allowedOverlap", allowedOverlap);
    return this;
  }

  /**
   * The longest time that is simulated in one substep.
   *
   * @since 1.1.0
   */
  public float maxStepSeconds() {
    return maxStepSeconds;
  }

  /**
   * Sets the longest time that is simulated in one substep. The default is 0.02. A longer step is
   * split into equal parts. After 256 of them, the rest of its time is dropped.
   *
   * @throws IllegalArgumentException unless it is finite and above 0
   * @since 1.1.0
   */
  public PhysicsSettings setMaxStepSeconds(float maxStepSeconds) {
    this.maxStepSeconds = Checks.positive(this, "maxStepSeconds", maxStepSeconds);
    return this;
  }

  /**
   * How many iterations the solver makes to find velocities.
   *
   * @since 1.1.0
   */
  public int velocityIterations() {
    return velocityIterations;
  }

  /**
   * Sets how many iterations the solver makes to find velocities. The default is 12. More make tall
   * stacks and heavy loads steadier.
   *
   * @throws IllegalArgumentException unless it is from 1 to 1000
   * @since 1.1.0
   */
  public PhysicsSettings setVelocityIterations(int velocityIterations) {
    this.velocityIterations = Checks.iterations(this, "velocityIterations", velocityIterations);
    return this;
  }

  /**
   * How many iterations the solver makes to correct positions, at most.
   *
   * @since 1.1.0
   */
  public int positionIterations() {
    return positionIterations;
  }

  /**
   * Sets how many iterations the solver makes to correct positions, at most. The default is 12.
   *
   * @throws IllegalArgumentException unless it is from 1 to 1000
   * @since 1.1.0
   */
  public PhysicsSettings setPositionIterations(int positionIterations) {
    this.positionIterations = Checks.iterations(this, "positionIterations", positionIterations);
    return this;
  }

  boolean hasCategoryNames(List<String> names) {
    return categoryNames == null ? names.isEmpty() : names.equals(categoryNames);
  }

  List<String> copyOfCategoryNames() {
    return categoryNames == null ? List.of() : new ArrayList<>(categoryNames);
  }

  @Validates("categoryNames")
  void checkCategoryNames() {
    Categories.check(this, categoryNames());
  }

  /** Checks the fields, which files and the editor write without the setters. */
  SolverSettings solverSettings() {
    Checks.point(this, "gravity", gravity);
    checkCategoryNames();
    return new SolverSettings(
        gravity.x,
        gravity.y,
        Checks.notNegative(this, "bounceThreshold", bounceThreshold),
        Checks.notNegative(this, "sleepSpeed", sleepSpeed),
        Checks.notNegative(this, "sleepAngularSpeed", sleepAngularSpeed),
        Checks.notNegative(this, "sleepSeconds", sleepSeconds),
        Checks.positive(this, "maxSpeed", maxSpeed),
        Checks.positive(this, "maxAngularSpeed", maxAngularSpeed),
        Checks.positive(this, "allowedOverlap", allowedOverlap),
        Checks.positive(this, "maxStepSeconds", maxStepSeconds),
        Checks.iterations(this, "velocityIterations", velocityIterations),
        Checks.iterations(this, "positionIterations", positionIterations));
  }
}
