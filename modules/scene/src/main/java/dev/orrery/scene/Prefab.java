package dev.orrery.scene;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.internal.building.ParameterizedPrefab;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A parsed prefab, ready to be instantiated in the world whose {@link Scenes} returned it.
 *
 * <pre>{@code
 * Prefab bigRock = scenes.prefab(new AssetPath("prefabs/rock.prefab.json")).with("radius", 3);
 * bigRock.instantiate().transform().setPosition(10, 4);
 * }</pre>
 *
 * <p>It never changes. Instances share nothing that can change, and references inside the prefab
 * point into each instance. An instance is saved as the prefab's path and its differences.
 */
public final class Prefab {
  private final SceneContext context;
  private final ParameterizedPrefab parameterized;

  Prefab(SceneContext context, ParameterizedPrefab parameterized) {
    this.context = context;
    this.parameterized = parameterized;
  }

  /** Returns the path from the asset root. */
  public AssetPath path() {
    return new AssetPath(parameterized.prefab().file());
  }

  /** Returns the exposed parameters by name, in alphabetical order. */
  public Map<String, PropertyType> parameters() {
    return parameterized.parameters();
  }

  /** Returns the warnings from reading the file. */
  public List<Problem> problems() {
    return parameterized.prefab().warnings();
  }

  /**
   * Returns this prefab with a parameter set. The value is copied, and a number is converted to the
   * field's type.
   *
   * @throws IllegalArgumentException if there is no such parameter, or the value does not fit it
   */
  public Prefab with(String parameter, @Nullable Object value) {
    return new Prefab(context, parameterized.with(parameter, value));
  }

  /**
   * Creates an instance with no parent, and returns its root.
   *
   * @throws dev.orrery.scene.file.SceneException if a key is taken, or a constructor or hook
   *     throws. Nothing is created then
   * @throws IllegalStateException if objects may not be created now, as in an asynchronous update
   */
  public GameObject instantiate() {
    return parameterized.instantiate(context, null);
  }

  /**
   * Creates an instance as the last child of a parent, and returns its root.
   *
   * @throws dev.orrery.scene.file.SceneException if a key is taken, or a constructor or hook
   *     throws. Nothing is created then
   * @throws IllegalStateException if objects may not be created now, as in an asynchronous update
   * @throws IllegalArgumentException if the parent is destroyed, or in another world
   */
  public GameObject instantiate(GameObject parent) {
    return parameterized.instantiate(
        context, Objects.requireNonNull(parent, "The parent is null. For none, leave it out."));
  }
}
