package dev.orrery.gameplay;

import dev.orrery.gameplay.TweenGoal.FieldTo;
import dev.orrery.gameplay.TweenGoal.MoveBy;
import dev.orrery.gameplay.TweenGoal.MoveTo;
import dev.orrery.gameplay.TweenGoal.RotateBy;
import dev.orrery.gameplay.TweenGoal.ScaleTo;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.Component;
import dev.orrery.world.Transform;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** Reads and writes the value that a tween's goal names. It holds no state of the simulation. */
final class TweenTarget {
  enum Kind {
    NONE,
    POSITION,
    ROTATION,
    SCALE,
    FIELD
  }

  private final Tween tween;
  private final PropertyModel model;
  private final Quaternionf rotation = new Quaternionf();
  private @Nullable NumberField field;
  private @Nullable FieldTo fieldGoal;

  TweenTarget(Tween tween, PropertyModel model) {
    this.tween = tween;
    this.model = model;
  }

  static boolean isDestroyed(TweenGoal goal) {
    return goal instanceof FieldTo to && to.component() != null && !to.component().isAlive();
  }

  /** Checks a goal, and returns what it changes. */
  Kind kindOf(@Nullable TweenGoal goal) {
    if (goal instanceof MoveBy || goal instanceof MoveTo) {
      return Kind.POSITION;
    } else if (goal instanceof RotateBy) {
      return Kind.ROTATION;
    } else if (goal instanceof ScaleTo) {
      return Kind.SCALE;
    } else if (goal instanceof FieldTo to) {
      field(to);
      return Kind.FIELD;
    }
    throw new IllegalArgumentException(Checks.describe(tween) + " has no goal. Give it one.");
  }

  void read(TweenGoal goal, Vector4d start) {
    if (goal instanceof FieldTo to) {
      start.set(field(to).get(component(to)), 0, 0, 0);
    } else if (goal instanceof RotateBy) {
      tween.ownerTransform().rotation(rotation);
      start.set(rotation.x, rotation.y, rotation.z, rotation.w);
    } else if (goal instanceof ScaleTo) {
      start.set(tween.ownerTransform().scale(new Vector3f()), 0);
    } else {
      start.set(tween.ownerTransform().position(new Vector3f()), 0);
    }
  }

  /**
   * Writes the value for a fraction of the change. It always starts from {@code start}, so errors
   * cannot add up.
   */
  void write(TweenGoal goal, Vector4d start, double fraction) {
    if (goal instanceof FieldTo to) {
      field(to).set(component(to), lerp(start.x, to.value(), fraction));
      component(to).markChanged();
      return;
    }
    Transform transform = tween.ownerTransform();
    if (goal instanceof MoveBy by) {
      transform.setPosition(
          by.x() == 0 ? transform.x() : (float) (start.x + by.x() * fraction),
          by.y() == 0 ? transform.y() : (float) (start.y + by.y() * fraction),
          by.z() == 0 ? transform.z() : (float) (start.z + by.z() * fraction));
    } else if (goal instanceof MoveTo to) {
      transform.setPosition(
          (float) lerp(start.x, to.x(), fraction),
          (float) lerp(start.y, to.y(), fraction),
          (float) lerp(start.z, to.z(), fraction));
    } else if (goal instanceof ScaleTo to) {
      transform.setScale(
          (float) lerp(start.x, to.x(), fraction),
          (float) lerp(start.y, to.y(), fraction),
          (float) lerp(start.z, to.z(), fraction));
    } else if (goal instanceof RotateBy by) {
      transform
          .setRotation(
              rotation.set((float) start.x, (float) start.y, (float) start.z, (float) start.w))
          .rotateX((float) (by.x() * fraction))
          .rotateY((float) (by.y() * fraction))
          .rotateZ((float) (by.z() * fraction));
    }
  }

  private static double lerp(double from, double to, double fraction) {
    return fraction == 1 ? to : from + (to - from) * fraction;
  }

  private NumberField field(FieldTo goal) {
    if (field == null || !goal.equals(fieldGoal)) {
      PropertyType type = model.typeOf(component(goal).getClass());
      try {
        field = new NumberField(type, Objects.toString(goal.field(), ""));
        fieldGoal = goal;
      } catch (IllegalArgumentException wrong) {
        throw new IllegalArgumentException(
            "%s cannot change \"%s\" of %s: %s"
                .formatted(Checks.describe(tween), goal.field(), type, wrong.getMessage()),
            wrong);
      }
    }
    return field;
  }

  private Component component(FieldTo goal) {
    if (goal.component() == null) {
      throw new IllegalArgumentException(
          "%s is to change \"%s\", but of no component. Name the component in its goal."
              .formatted(Checks.describe(tween), goal.field()));
    }
    return goal.component();
  }
}
