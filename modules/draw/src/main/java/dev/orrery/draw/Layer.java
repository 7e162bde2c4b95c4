package dev.orrery.draw;

/** What was drawn at one depth, kept apart by how long it stays on show. */
final class Layer {
  final long order;

  /** Drawn since the last step ended; not on show yet. */
  Tape pending = new Tape();

  /** Drawn during the last whole step. */
  Tape step = new Tape();

  /** Drawn for this frame. */
  final Tape frame = new Tape();

  Layer(long order) {
    this.order = order;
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
