package dev.orrery.gameplay;

import dev.orrery.world.Component;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.InRange;
import dev.orrery.world.field.MeasuredIn;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Tween} changes, and to what. Positions, rotations and scales are the local ones of
 * the tween's object.
 *
 * @since 1.1.0
 */
public sealed interface TweenGoal {
  /**
   * Moves by an offset. An axis with an offset of 0 is left to other code and other tweens.
   *
   * @since 1.1.0
   */
  record MoveBy(
      @InRange @MeasuredIn("m") float x,
      @InRange @MeasuredIn("m") float y,
      @InRange @MeasuredIn("m") float z)
      implements TweenGoal {}

  /**
   * Moves to a position.
   *
   * @since 1.1.0
   */
  record MoveTo(
      @InRange @MeasuredIn("m") float x,
      @InRange @MeasuredIn("m") float y,
      @InRange @MeasuredIn("m") float z)
      implements TweenGoal {}

  /**
   * Rotates by radians about the object's own x, then y, then z. It may be more than a whole turn.
   *
   * @since 1.1.0
   */
  record RotateBy(
      @InRange @MeasuredIn("rad") float x,
      @InRange @MeasuredIn("rad") float y,
      @InRange @MeasuredIn("rad") float z)
      implements TweenGoal {}

  /**
   * Changes the scale.
   *
   * @since 1.1.0
   */
  record ScaleTo(@InRange float x, @InRange float y, @InRange float z) implements TweenGoal {}

  /**
   * Changes a number in a component, and calls its {@link Component#markChanged}. A whole number is
   * rounded. The tween stops, without a message, if the component is destroyed.
   *
   * @param component on any object; playing without one is an error
   * @param field a saved field, or a path through records and vectors, such as {@code "color.a"}
   * @since 1.1.0
   */
  record FieldTo(
      @Nullable Component component,
      @Help("A saved number, or a path to one such as color.a.") String field,
      @InRange double value)
      implements TweenGoal {}
}
