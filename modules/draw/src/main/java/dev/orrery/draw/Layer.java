package dev.orrery.draw;

/** What was drawn at one depth, kept apart by how long it stays on show. */
final class Layer {
  static final long UNUSED = Long.MIN_VALUE;

  /** Changes when the layer is dropped or reused, so a pen checks it before each use. */
  long order = UNUSED;

  /** Drawn since the last step ended; not on show yet. */
  Tape pending = new Tape();

  /** Drawn during the last whole step. */
  Tape step = new Tape();

  /** Drawn for this frame. */
  final Tape frame = new Tape();

  boolean isEmpty() {
    return pending.size() == 0 && step.size() == 0 && frame.size() == 0;
  }

  void endStep() {
    Tape spent = step;
    step = pending;
    pending = spent;
    pending.clear();
  }

  void clear() {
    pending.clear();
    step.clear();
    frame.clear();
  }
}
