package dev.orrery.draw;

/** What was drawn at one depth, in one list for each length of time that it is shown. */
final class Layer {
  static final long UNUSED = Long.MIN_VALUE;

  /** Changes when the layer is dropped or reused, so a pen checks it before each use. */
  long order = UNUSED;

  /** Drawn since the last step ended; not shown yet. */
  CommandList pending = new CommandList();

  /** Drawn during the last whole step. */
  CommandList step = new CommandList();

  /** Drawn for this frame. */
  final CommandList frame = new CommandList();

  boolean isEmpty() {
    return pending.size() == 0 && step.size() == 0 && frame.size() == 0;
  }

  void endStep() {
    CommandList oldest = step;
    step = pending;
    pending = oldest;
    pending.clear();
  }

  void clear() {
    pending.clear();
    step.clear();
    frame.clear();
  }
}
