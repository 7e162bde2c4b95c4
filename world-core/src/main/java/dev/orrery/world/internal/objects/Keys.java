package dev.orrery.world.internal.objects;

import static dev.orrery.world.internal.objects.ObjectAccess.OBJECTS;

import dev.orrery.world.GameObject;
import dev.orrery.world.internal.base.RunState;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The objects that have a key, which is unique in a world. */
public final class Keys {
  private final RunState state;
  private final Map<String, GameObject> byKey = new HashMap<>();

  public Keys(RunState state) {
    this.state = state;
  }

  public @Nullable GameObject find(String key) {
    return byKey.get(key);
  }

  /** Throws if another object has the key. */
  public void set(GameObject object, @Nullable String key) {
    GameObject holder = key == null ? null : byKey.get(key);
    // In a restore, a callback may create a second copy of what was restored. The restore removes
    // it.
    if (holder != null && holder != object && holder.isAlive() && !state.restoring) {
      throw new IllegalArgumentException(
          ("Cannot give object %s the key \"%s\": object %s has it, and a key is unique in its"
                  + " world. Choose another, or use a name or tag, which may repeat.")
              .formatted(object, key, holder));
    }
    overwrite(object, key);
  }

  /** Like {@link #set}, but takes the key from whatever has it. */
  public void overwrite(GameObject object, @Nullable String key) {
    if (!Objects.equals(object.key(), key)) {
      release(object);
      OBJECTS.setKey(object, key);
    }
    if (key != null) {
      byKey.put(key, object);
    }
  }

  /** Frees the object's key for others. The object's {@code key()} still returns it. */
  public void release(GameObject object) {
    String key = object.key();
    if (key != null) {
      byKey.remove(key, object);
    }
  }
}
