package dev.orrery.sample.arena;

import com.google.inject.Inject;
import dev.orrery.scene.Scenes;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.WorldScoped;

/** Makes instances of prefabs at a place. World scope gives each world its own. */
@WorldScoped
public final class Spawner {
  private final Scenes scenes;

  @Inject
  Spawner(Scenes scenes) {
    this.scenes = scenes;
  }

  /** Returns a new instance. Its callbacks run later, so the caller can still set its fields. */
  public GameObject spawn(AssetPath prefab, float x, float y) {
    GameObject object = scenes.prefab(prefab).instantiate();
    object.transform().setPosition(x, y);
    return object;
  }

  /** Returns a new instance at the place of another object. */
  public GameObject spawn(AssetPath prefab, GameObject at) {
    return spawn(prefab, at.transform().globalX(), at.transform().globalY());
  }
}
