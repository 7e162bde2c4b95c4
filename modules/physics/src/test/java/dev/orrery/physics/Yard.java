package dev.orrery.physics;

import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.testkit.TestWorld;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;

/** Builds the things that physics tests drop on each other. */
final class Yard {
  private Yard() {}

  /** A fixed slab whose top is at y = 0. */
  static Collider floor(TestWorld game) {
    GameObject floor = game.world().createObject("floor");
    floor.transform().setPosition(0, -0.5f);
    return floor.add(Collider.class).setBox(100, 1);
  }

  /** A dynamic box of 1 by 1, and so of mass 1. */
  static RigidBody crate(TestWorld game, float x, float y) {
    GameObject crate = game.world().createObject("crate");
    crate.transform().setPosition(x, y);
    crate.add(Collider.class);
    return crate.add(RigidBody.class);
  }

  /** A fixed box around a point. */
  static Collider block(TestWorld game, float x, float y, float width, float height) {
    return at(game, x, y).add(Collider.class).setBox(width, height);
  }

  /** A dynamic circle. */
  static RigidBody ball(TestWorld game, float x, float y, float radius) {
    GameObject ball = at(game, x, y);
    ball.add(Collider.class).setCircle(radius);
    return ball.add(RigidBody.class);
  }

  /** A kinematic box. */
  static RigidBody platform(TestWorld game, float x, float y, float width, float height) {
    return block(game, x, y, width, height)
        .owner()
        .add(RigidBody.class)
        .setMotion(RigidBody.Motion.KINEMATIC);
  }

  /** A row of fixed tiles of 1 by 1 whose top is at y = 0. */
  static void tiles(TestWorld game, int from, int to) {
    for (int x = from; x < to; x++) {
      block(game, x + 0.5f, -0.5f, 1, 1);
    }
  }

  /**
   * Planks of 0.5 by 0.2 in a straight line, hinged to each other and to the world. Their top is at
   * y = 0.
   */
  static List<RigidBody> bridge(TestWorld game, float left, int count) {
    List<RigidBody> planks = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      GameObject plank = block(game, left + 0.25f + 0.5f * i, -0.1f, 0.5f, 0.2f).owner();
      plank
          .add(HingeJoint.class)
          .setAnchor(-0.25f, 0)
          .setOther(i == 0 ? null : planks.get(i - 1).owner());
      planks.add(plank.add(RigidBody.class));
    }
    planks.get(count - 1).owner().add(HingeJoint.class).setAnchor(0.25f, 0);
    return planks;
  }

  static GameObject at(TestWorld game, float x, float y) {
    GameObject object = game.world().createObject("thing");
    object.transform().setPosition(x, y);
    return object;
  }

  static Collider collider(Component sibling) {
    return sibling.owner().require(Collider.class);
  }

  static PhysicsSettings weightless(TestWorld game) {
    return game.spawn(PhysicsSettings.class).setGravity(0, 0);
  }

  static Physics physics(TestWorld game) {
    return game.world().module(Physics.class);
  }

  static float x(Component component) {
    return component.owner().transform().globalX();
  }

  static float y(Component component) {
    return component.owner().transform().globalY();
  }

  static Vector2f velocity(RigidBody body) {
    return body.velocity(new Vector2f());
  }

  /** Writes a field the way that the inspector does. */
  static void inspect(Component component, Class<?> declaring, String name, Object value)
      throws ReflectiveOperationException {
    Field field = declaring.getDeclaredField(name);
    field.setAccessible(true);
    field.set(component, value);
    component.markChanged();
  }
}
