package dev.orrery.benchmarks.workload;

import com.google.inject.Module;

/** A round trip in an Orrery world. */
public abstract class WorldRoundTrip extends WorldSubject implements RoundTrip {
  protected WorldRoundTrip(Module... modules) {
    super(modules);
  }

  @Override
  public final void step() {
    RoundTrip.super.step();
  }
}
