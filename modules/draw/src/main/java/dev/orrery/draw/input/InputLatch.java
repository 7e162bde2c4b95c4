package dev.orrery.draw.input;

import com.google.inject.Inject;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;

/** Takes the copy of the input that a step reads, before any other update function runs. */
final class InputLatch extends WorldModule {
  private final Input input;

  @Inject
  InputLatch(Input input) {
    this.input = input;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("beginStep", step -> input.beginStep()).priority(Integer.MAX_VALUE);
  }
}
