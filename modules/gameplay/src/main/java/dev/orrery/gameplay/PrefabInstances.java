package dev.orrery.gameplay;

import dev.orrery.scene.Prefab;
import dev.orrery.scene.Scenes;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Makes instances of prefabs at the place of an object, turned as that object is. */
final class PrefabInstances {
  private PrefabInstances() {}

  static GameObject at(GameObject place, AssetPath path) {
    GameObject instance = prefab(place, path).instantiate();
    Transform from = place.transform();
    Transform to = instance.transform();
    to.setPosition(from.globalPosition(new Vector3f()));
    to.setRotation(from.globalRotation(new Quaternionf()).mul(to.rotation(new Quaternionf())));
    return instance;
  }

  static GameObject under(GameObject parent, AssetPath path) {
    GameObject instance = prefab(parent, path).instantiate(parent);
    instance.transform().setPosition(0, 0, 0);
    return instance;
  }

  /** Throws if a prefab is missing or wrong. */
  static void check(GameObject user, AssetPath path) {
    prefab(user, path);
  }

  private static Prefab prefab(GameObject user, AssetPath path) {
    return user.world().module(Scenes.class).prefab(path);
  }
}
