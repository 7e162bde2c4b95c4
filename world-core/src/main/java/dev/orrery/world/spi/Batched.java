package dev.orrery.world.spi;

/** An update that knows how many items it has, and so into how many batches it can be cut. */
public interface Batched {
  /** Called on the updating thread before the first batch; returns the number of items. */
  int begin();

  /** Called on the updating thread after the last batch. */
  void end(boolean failed);
}
