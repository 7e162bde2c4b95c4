package dev.orrery.scene.internal.write;

import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The overrides that a save leaves out, because they are being reverted or have gone into the
 * prefab.
 */
public final class Omissions {
  /**
   * A field whose value could not go into the prefab with its component, and becomes an override.
   */
  public record LeftBehind(Object component, Property property) {}

  public final Set<PrefabOverride> overrides = new HashSet<>();

  /** Added objects that have gone into the prefab, with their addresses there. */
  final Map<GameObject, String> movedObjects = new HashMap<>();

  /** Added components that have gone into the prefab, with their ids there. */
  final Map<ComponentOrigin, Integer> movedComponents = new HashMap<>();

  private final Map<GameObject, List<LeftBehind>> leftBehind = new HashMap<>();

  /** The root of the instance whose additions have moved. */
  public @Nullable Origin instance;

  public void add(PrefabOverride override) {
    overrides.add(override);
  }

  public void moveObject(Origin root, GameObject object, String address) {
    instance = root;
    movedObjects.put(object, address);
  }

  public void moveComponent(ComponentOrigin component, int id) {
    movedComponents.put(component, id);
  }

  public void leaveBehind(GameObject object, Object component, Property property) {
    leftBehind
        .computeIfAbsent(object, unused -> new ArrayList<>())
        .add(new LeftBehind(component, property));
  }

  List<LeftBehind> leftBehindOn(GameObject object) {
    return leftBehind.getOrDefault(object, List.of());
  }

  boolean has(
      PrefabOverride.Kind kind, GameObject object, @Nullable Object component, String name) {
    return !overrides.isEmpty()
        && overrides.contains(new PrefabOverride(kind, object, component, name));
  }
}
