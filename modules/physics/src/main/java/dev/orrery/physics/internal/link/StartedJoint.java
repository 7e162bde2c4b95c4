package dev.orrery.physics.internal.link;

import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Table;

/** A joint in a running simulation, as the physics step and snapshots see it. */
public interface StartedJoint {
  // The size of a joint's row in a saved table. Its key is the first of the ids.
  int SAVED_IDS = 5;
  int SAVED_NUMBERS = 6 + Constraint.SAVED_NUMBERS;

  /** Updates its constraint from the component, and adds it to the step if it can hold. */
  void beforeStep();

  /** Reads the result of the step. */
  void afterStep();

  /** Returns whether it broke in the last step. */
  boolean isBroken();

  /** Disables the component, and posts the message that it broke. */
  void disableAndNotify();

  /** Makes it like one that has just started. */
  void reset();

  /** Writes its row. */
  void save(Table.Cursor out);

  /** Reads the rest of its row, after the key. */
  void load(Table.Cursor in);
}
