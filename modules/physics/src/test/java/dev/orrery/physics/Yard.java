package dev.orrery.physics;

import dev.orrery.testkit.TestWorld;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.lang.reflect.Field;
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

  static PhysicsSettings weightless(TestWorld game) {
    return game.spawn(PhysicsSettings.class).setGravity(0, 0);
  }

  static Physics physics(TestWorld game) {
    return game.world().module(Physics.class);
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
