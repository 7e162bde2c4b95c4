package com.example.game;

import com.google.inject.Inject;
import dev.orrery.draw.input.Actions;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.sound.SoundEffect;
import dev.orrery.sound.Sounds;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;

/** Lets the player move its object and sound a horn. */
@ManagedComponent
final class Pilot extends Component implements Updatable {
  private static final SoundEffect HORN = SoundEffect.of(new AssetPath("horn.wav"));

  @Inject Actions actions;
  @Inject Sounds sounds;

  float speed = 10;

  @Override
  public void update(float dt) {
    ownerTransform().translate(actions.axis("move") * speed * dt, 0);
    if (actions.wasPressed("horn")) {
      sounds.play(HORN);
    }
  }
}
