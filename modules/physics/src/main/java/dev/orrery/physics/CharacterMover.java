package dev.orrery.physics;

import dev.orrery.physics.internal.character.ContactState;
import dev.orrery.physics.internal.character.MoveSettings;
import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.world.Component;
import dev.orrery.world.Phase;
import dev.orrery.world.SavedAs;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import dev.orrery.world.field.Validates;
import java.util.List;
import org.dyn4j.geometry.Vector2;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * Moves an object as a game's code tells it to, sliding along what is in the way. It takes the
 * place of a {@link RigidBody}, and its shape is that of the {@link Collider}s on the object and
 * its descendants.
 *
 * <pre>{@code
 * public void update(float dt) {
 *   float fall = mover.velocity(scratch).y - 30 * dt;
 *   mover.setVelocity(6 * steering, jump && mover.isOnFloor() ? 12 : fall);
 *   mover.moveAndSlide(dt);
 * }
 * }</pre>
 *
 * <p>Gravity does not move it, and dynamic bodies cannot push it. It rides on the floor under it,
 * and presses a dynamic floor down with the weight of its colliders. Triggers detect it. It keeps
 * {@linkplain #setSkin a small gap} to other colliders, so it gets {@link ContactBegan} only from
 * dynamic bodies that run into it.
 *
 * @since 1.1.0
 */
@SavedAs("CharacterMover")
@Help("Moves the object as the game's code tells it to, sliding along what is in the way.")
public final class CharacterMover extends Component {
  private static final float STEEPEST_SLOPE = 1.5f;

  @InRange
  @MeasuredIn("m/s")
  private Vector2f velocity = new Vector2f();

  @InRange
  @Help("The direction that floors face. With 0, 0 everything is a wall.")
  private Vector2f up = new Vector2f(0, 1);

  @InRange(min = 0, max = STEEPEST_SLOPE)
  @MeasuredIn("rad")
  @Help("The steepest slope that is a floor.")
  private float maxSlope = 0.8f;

  @InRange(min = 0)
  @MeasuredIn("m")
  @Help("The height of the steps that it walks up.")
  private float stepHeight = 0.3f;

  @InRange(min = 0)
  @MeasuredIn("m")
  @Help("How far down it follows a floor that falls away.")
  private float snapDistance = 0.3f;

  @InRange(min = 0)
  @MeasuredIn("N")
  @Help("The maximum force with which it pushes dynamic bodies.")
  private float pushForce = 50;

  @InRange(above = 0)
  @MeasuredIn("m")
  @Help("The gap that it keeps to other colliders: about a hundredth of its height.")
  private float skin = 0.01f;

  final transient ContactState contactState = new ContactState();

  /** Null unless it is started. */
  transient @Nullable LinkedBody link;

  /** Creates a character with no velocity, for which up is the y axis. */
  public CharacterMover() {}

  /**
   * Moves the object at once, by its velocity times the seconds. The part of the velocity that
   * points into a wall, floor or ceiling that it hits is removed. On leaving a moving floor, it
   * gains that floor's velocity, unless that points down.
   *
   * @return one contact for each collider that it hit, the floor included
   * @throws IllegalArgumentException if the seconds are negative or not finite
   * @throws IllegalStateException if it is not started, or in {@link Phase#ASYNC} or {@link
   *     Phase#PRESENT}
   */
  public List<Contact> moveAndSlide(float seconds) {
    return manager().move(this, Checks.notNegative(this, "seconds of a move", seconds));
  }

  /**
   * Lets it fall through the {@linkplain Collider#setOneWay one-way platform} that it stands on.
   *
   * @return whether it dropped; false if it is in the air, or also stands on a solid floor
   * @throws IllegalStateException if it is not started, or in {@link Phase#ASYNC} or {@link
   *     Phase#PRESENT}
   */
  public boolean dropThrough() {
    return manager().dropThrough(this);
  }

  /** Whether its last move ended on a floor. */
  public boolean isOnFloor() {
    return contactState.onFloor;
  }

  /** Whether its last move ran into a wall, or a slope that is too steep. */
  public boolean isOnWall() {
    return contactState.onWall;
  }

  /** Whether its last move ran into a ceiling. */
  public boolean isOnCeiling() {
    return contactState.onCeiling;
  }

  /** The collider that it stands on, or null. */
  public @Nullable Collider floor() {
    return link == null ? null : manager().floorOf(this);
  }

  /** The outward direction of the floor, or (0, 0) if it is on none. */
  public Vector2f floorNormal(Vector2f dest) {
    return dest.set(contactState.floorNormal.x, contactState.floorNormal.y);
  }

  /** The outward direction of the wall, or (0, 0) if it is on none. */
  public Vector2f wallNormal(Vector2f dest) {
    return dest.set(contactState.wallNormal.x, contactState.wallNormal.y);
  }

  /** Its velocity. On a floor it is relative to that floor, and horizontal even on a slope. */
  public Vector2f velocity(Vector2f dest) {
    return dest.set(velocity);
  }

  /**
   * Sets the velocity for the next move. One that points up takes it off the floor.
   *
   * @throws IllegalArgumentException unless it is finite
   */
  public CharacterMover setVelocity(float x, float y) {
    velocity.set(Checks.finite(this, "velocity", x), Checks.finite(this, "velocity", y));
    return changed();
  }

  /** The direction that floors face. */
  public Vector2f up(Vector2f dest) {
    return dest.set(up);
  }

  /**
   * Sets the direction that floors face. With (0, 0) everything is a wall, as in a game seen from
   * above.
   *
   * @throws IllegalArgumentException unless it is finite
   */
  public CharacterMover setUp(float x, float y) {
    up.set(Checks.finite(this, "up", x), Checks.finite(this, "up", y));
    return changed();
  }

  /** The angle of the steepest slope that is a floor. */
  public float maxSlope() {
    return maxSlope;
  }

  /**
   * Sets the angle of the steepest slope that is a floor. The default is 0.8 radians, a little over
   * 45 degrees.
   *
   * @throws IllegalArgumentException unless it is from 0 to 1.5
   */
  public CharacterMover setMaxSlope(float maxSlope) {
    this.maxSlope = Checks.between(this, "maxSlope", maxSlope, 0, STEEPEST_SLOPE);
    return changed();
  }

  /** The height of the steps that it walks up. */
  public float stepHeight() {
    return stepHeight;
  }

  /**
   * Sets the height of the steps that it walks up. The default is 0.3.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   */
  public CharacterMover setStepHeight(float stepHeight) {
    this.stepHeight = Checks.notNegative(this, "stepHeight", stepHeight);
    return changed();
  }

  /** How far down it follows a floor that falls away. */
  public float snapDistance() {
    return snapDistance;
  }

  /**
   * Sets how far down it follows a floor that falls away in one move, as on a slope or stairs. The
   * default is 0.3.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   */
  public CharacterMover setSnapDistance(float snapDistance) {
    this.snapDistance = Checks.notNegative(this, "snapDistance", snapDistance);
    return changed();
  }

  /** The maximum force with which it pushes dynamic bodies. */
  public float pushForce() {
    return pushForce;
  }

  /**
   * Sets the maximum force with which it pushes dynamic bodies. The default is 50. With 0 they are
   * walls to it.
   *
   * @throws IllegalArgumentException unless it is finite and not negative
   */
  public CharacterMover setPushForce(float pushForce) {
    this.pushForce = Checks.notNegative(this, "pushForce", pushForce);
    return changed();
  }

  /** The gap that it keeps to other colliders. */
  public float skin() {
    return skin;
  }

  /**
   * Sets the gap that it keeps to other colliders. The default is 0.01. About a hundredth of its
   * height is right.
   *
   * @throws IllegalArgumentException unless it is finite and above 0
   */
  public CharacterMover setSkin(float skin) {
    this.skin = Checks.positive(this, "skin", skin);
    return changed();
  }

  @Validates
  void checkOnlyMover() {
    Movers.checkOnlyOne(this);
  }

  /** Checks the fields, which files and the editor write without the setters. */
  MoveSettings moveSettings() {
    Checks.point(this, "velocity", velocity);
    Checks.point(this, "up", up);
    return new MoveSettings(
        new Vector2(up.x, up.y).getNormalized(),
        // The margin makes a slope of just that angle a floor, in spite of rounding.
        StrictMath.cos(Checks.between(this, "maxSlope", maxSlope, 0, STEEPEST_SLOPE) + 1e-3),
        Checks.notNegative(this, "stepHeight", stepHeight),
        Checks.notNegative(this, "snapDistance", snapDistance),
        Checks.notNegative(this, "pushForce", pushForce),
        Checks.positive(this, "skin", skin));
  }

  private CharacterManager manager() {
    return world().module(CharacterManager.class);
  }

  private CharacterMover changed() {
    if (link != null) {
      markChanged();
    }
    return this;
  }
}
