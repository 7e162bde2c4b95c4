package com.example.game;

import com.google.inject.AbstractModule;
import dev.orrery.managers.registration.DiscoveryModule;
import dev.orrery.scene.SceneModule;

/** What every world of this game has. The game, its tests and the editor all start from it. */
final class GameModule extends AbstractModule {
  @Override
  protected void configure() {
    install(new DiscoveryModule());
    install(new SceneModule());
  }
}
