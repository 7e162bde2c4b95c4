package dev.orrery.scene;

import dev.orrery.scene.file.Problem;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;

/**
 * What one load added to a world. Levels switch by removing one and loading the next:
 *
 * <pre>{@code
 * level.remove();
 * level = scenes.load(new AssetPath("levels/two.scene.json"));
 * level.problems().forEach(System.err::println);
 * }</pre>
 */
public final class Scene {
  private final World world;
  private final String name;
  private final List<Problem> problems;

  // Ids, since a rollback brings destroyed objects back as new instances.
  private final LongList roots;

  Scene(World world, String name, List<GameObject> roots, List<Problem> problems) {
    this(world, name, LongArrayList.toList(roots.stream().mapToLong(GameObject::id)), problems);
  }

  Scene(World world, String name, LongList roots, List<Problem> problems) {
    this.name = name;
    this.world = world;
    this.roots = roots;
    this.problems = problems;
  }

  /**
   * Returns the name of what was loaded: an asset's path, a file's path, or a source's name.
   *
   * @since 1.1.0
   */
  public String name() {
    return name;
  }

  /** Returns the objects that have no parent in the file and are still alive, in file order. */
  public List<GameObject> roots() {
    List<GameObject> alive = new ArrayList<>();
    for (long id : roots) {
      if (world.isAlive(id)) {
        alive.add(world.require(id));
      }
    }
    return List.copyOf(alive);
  }

  /** Returns the warnings of the load, those of its prefabs included. */
  public List<Problem> problems() {
    return problems;
  }

  /**
   * Destroys the roots and their present subtrees. It finishes even if a callback throws, and then
   * throws the first exception. A second call does nothing.
   *
   * @throws IllegalStateException if objects may not be destroyed now, as in an asynchronous update
   */
  public void remove() {
    RuntimeException first = null;
    for (long id : roots) {
      try {
        if (world.isAlive(id)) {
          world.require(id).destroy();
        }
      } catch (RuntimeException e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw first;
    }
  }
}
