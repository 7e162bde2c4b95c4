package com.example.game.lwjgl3;

import com.badlogic.gdx.Gdx;
import com.google.inject.Inject;
import dev.orrery.draw.input.Input;
import dev.orrery.draw.input.KeyCode;
import dev.orrery.managers.registration.Registered;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;

/** Closes the window on Escape. The game finds it here, though it is not in the core project. */
@Registered
final class QuitOnEscape extends WorldModule {
  private final Input input;

  @Inject
  QuitOnEscape(Input input) {
    this.input = input;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("quit", step -> Gdx.app.exit()).runIf(() -> input.wasPressed(KeyCode.ESCAPE));
  }
}
