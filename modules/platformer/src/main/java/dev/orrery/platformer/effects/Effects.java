package dev.orrery.platformer.effects;

import com.google.inject.Inject;
import dev.orrery.managers.registration.Registered;
import dev.orrery.scene.Scenes;
import dev.orrery.sound.Sounds;
import dev.orrery.world.Transform;
import dev.orrery.world.WorldModule;

/** Plays effects. Inject it. */
@Registered
public final class Effects extends WorldModule {
  private final Sounds sounds;
  private final Scenes scenes;

  @Inject
  Effects(Sounds sounds, Scenes scenes) {
    this.sounds = sounds;
    this.scenes = scenes;
  }

  /** Plays an effect's sound alone. */
  public void play(Effect effect) {
    sounds.play(effect.sound);
  }

  /** Plays an effect at a place. Its prefab has a TimedDeath, so it cleans up after itself. */
  public void play(Effect effect, Transform at) {
    play(effect);
    if (effect.prefab != null) {
      scenes
          .prefab(effect.prefab)
          .instantiate()
          .transform()
          .setPosition(at.globalX(), at.globalY());
    }
  }
}
