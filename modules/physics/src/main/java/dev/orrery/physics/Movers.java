package dev.orrery.physics;

import dev.orrery.physics.internal.checks.Checks;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the rules about which components move an object. They need no running simulation. */
final class Movers {
  private Movers() {}

  /** Throws if a mover is enabled, and an earlier one of its object is too. */
  static void checkOnlyOne(Component mover) {
    GameObject object = mover.owner();
    Component first =
        Stream.<Component>concat(
                object.components(RigidBody.class).stream(),
                object.components(CharacterMover.class).stream())
            .filter(Component::isEnabled)
            .findFirst()
            .orElse(mover);
    if (mover.isEnabled() && first != mover) {
      throw tooMany(object, mover instanceof RigidBody);
    }
  }

  static IllegalStateException tooMany(GameObject object, boolean allRigid) {
    return new IllegalStateException(
        "Object %s has two active %s components, but can move in only one way. Remove one, or put it on a child."
            .formatted(object, allRigid ? "RigidBody" : "RigidBody or CharacterMover"));
  }

  /** A rigid body that is disabled counts, since a game may enable it later. */
  static void checkEnds(Component joint, @Nullable GameObject other) {
    RigidBody own = rigidBodyOf(joint.owner());
    if (own == rigidBodyOf(other)) {
      throw new IllegalArgumentException(
          "Cannot attach %s: %s. Give one end a RigidBody of its own."
              .formatted(
                  Checks.describe(joint),
                  own == null
                      ? "neither end has a RigidBody"
                      : "both ends are part of one RigidBody"));
    }
  }

  private static @Nullable RigidBody rigidBodyOf(@Nullable GameObject object) {
    RigidBody rigid = null;
    for (GameObject at = object; at != null && rigid == null; at = at.parent()) {
      rigid = at.get(RigidBody.class);
    }
    return rigid;
  }
}
