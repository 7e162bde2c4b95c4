package dev.orrery.world.internal.objects;

import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import dev.orrery.world.internal.base.Friends;
import org.jspecify.annotations.Nullable;

/**
 * The package-private members of {@link GameObject} and its {@link Transform}; see {@link Friends}.
 */
public interface ObjectAccess {
  ObjectAccess OBJECTS = Friends.find(ObjectAccess.class);

  /** Sets whether an instance is the live one for its id. A new instance is not. */
  void setExists(GameObject object, boolean exists);

  /** Tells the object's transform, if it has been asked for, which node it has now. */
  void setNode(GameObject object, int node);

  void setName(GameObject object, String name);

  void setKey(GameObject object, @Nullable String key);

  /** Which scene or prefab the object came from. */
  @Nullable Object origin(GameObject object);

  void setOrigin(GameObject object, @Nullable Object origin);

  @Nullable InstanceHistory history(GameObject object);

  /** From now on, the object's origin is kept in the history. */
  void setHistory(GameObject object, InstanceHistory history);
}
