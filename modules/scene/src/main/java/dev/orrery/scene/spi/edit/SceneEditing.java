package dev.orrery.scene.spi.edit;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.internal.Captures;
import dev.orrery.scene.internal.Edits;
import dev.orrery.scene.internal.Identities;
import dev.orrery.scene.internal.Stage;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Edits one world so that every edit can be undone to the byte. Make one for each world, and load,
 * save and instantiate through its {@code Scenes} as usual.
 *
 * <pre>{@code
 * Fragment before = editing.captureObject(door);     // any change to one object
 * editing.set(door, door.require(Door.class), width, 3f);
 * editing.apply(before);                             // undone
 *
 * Fragment deleted = editing.captureSubtree(house);  // a deletion
 * int index = editing.indexOf(house);
 * house.destroy();
 * house = editing.restore(deleted, street, index);   // undone, references to it included
 * }</pre>
 *
 * <p>Undoing makes new {@code GameObject} and {@code Component} instances, so commands and the
 * selection should hold {@link #idOf ids}, and positions in {@link #components}.
 */
public final class SceneEditing {
  private final Stage stage;
  private final Identities identities;
  private final Captures captures;

  /** Takes a world whose injector has {@code SceneModule}. */
  public SceneEditing(World world) {
    stage = world.module(Stage.class);
    identities = new Identities(world);
    captures = new Captures(stage, identities);
  }

  /**
   * Returns an id, never 0, that stays with the object through deletion and {@link #restore}, and
   * that its copy in a play world shares. Objects inside prefab instances have one too. It is
   * negative for an object that exists only in play.
   */
  public long idOf(GameObject object) {
    return identities.idOf(object);
  }

  /** Returns the live object with an id from {@link #idOf}, or null. */
  public @Nullable GameObject find(long id) {
    return identities.find(id);
  }

  /** Returns the objects without a parent, in the order in which they are saved. */
  public List<GameObject> roots() {
    return stage.roots();
  }

  /** Returns an object's place among its parent's children, or among the {@link #roots}. */
  public int indexOf(GameObject object) {
    GameObject parent = object.parent();
    return (parent == null ? roots() : parent.children()).indexOf(object);
  }

  /** Moves an object among its parent's children, or among the {@link #roots}. */
  public void setIndex(GameObject object, int index) {
    if (object.parent() == null) {
      Edits.setRootIndex(stage, object, index);
    } else {
      object.setSiblingIndex(index);
    }
  }

  /** Returns every registered component class and data component record. */
  public List<Class<?>> componentTypes() {
    return stage.types().registered();
  }

  /** Returns the name that files give a component type. */
  public String nameOf(Class<?> componentType) {
    return stage.types().nameOf(componentType);
  }

  /** Describes a component type, and throws {@code SceneException} if it cannot be saved. */
  public PropertyType typeOf(Class<?> componentType) {
    return stage.types().model().typeOf(componentType);
  }

  /** Returns an object's {@code Component}s in order, and then its data components as records. */
  public List<Object> components(GameObject object) {
    return stage.components(object);
  }

  /** Adds a component of either kind with its default values, and returns it. */
  public Object add(GameObject object, Class<?> componentType) {
    PropertyType type = typeOf(componentType);
    if (!componentType.isRecord()) {
      return object.add(componentType.asSubclass(Component.class));
    }
    if (components(object).stream().anyMatch(componentType::isInstance)) {
      throw new IllegalArgumentException(
          "Object "
              + object
              + " has a "
              + type
              + " already, and can have one data component of a type.");
    }
    if (!(type.defaultValue() instanceof Record blank)) {
      throw new IllegalArgumentException(
          type
              + " refuses zero and empty values, so it cannot be added blank. Let its constructor"
              + " accept them.");
    }
    stage.data().put(object, blank);
    return blank;
  }

  /** Removes one of an object's {@link #components}. */
  public void remove(GameObject object, Object component) {
    if (component instanceof Component instance) {
      instance.destroy();
    } else {
      stage.data().remove(object, component.getClass());
    }
  }

  /** Sets a field of one of an object's {@link #components}, and marks that as changed. */
  public void set(GameObject object, Object component, Property property, @Nullable Object value) {
    Object holder = property.set(component, value);
    if (holder instanceof Component instance) {
      instance.markChanged();
    } else {
      stage.data().put(object, (Record) holder);
    }
  }

  /** Copies an object's labels, transform and components, but not its children. */
  public Fragment captureObject(GameObject object) {
    return new Fragment(captures.capture(object, false));
  }

  /** Copies an object and all below it. */
  public Fragment captureSubtree(GameObject root) {
    return new Fragment(captures.capture(root, true));
  }

  /**
   * Gives each live object of a fragment the state that it had there. The hierarchy stays as it is.
   * A fragment of a {@link #loadCopyOf play world}, while that is open, keeps changes made in play.
   */
  public void apply(Fragment fragment) {
    captures.apply(fragment.capture);
  }

  /** Brings a destroyed subtree back with its ids, and points the world's references at it. */
  public GameObject restore(Fragment fragment, @Nullable GameObject parent, int index) {
    GameObject root = captures.restore(fragment.capture, parent);
    setIndex(root, index);
    return root;
  }

  /**
   * Adds a copy with new ids, as the last child or root. References inside it follow the copy,
   * others stay if they are to this world, and a key that is taken is dropped.
   */
  public GameObject paste(Fragment fragment, @Nullable GameObject parent) {
    return captures.paste(fragment.capture, parent);
  }

  /**
   * Saves another world and loads those bytes into this one, as the game would. Returns the
   * warnings. Call it before asking this for any id.
   */
  public List<Problem> loadCopyOf(SceneEditing edited, String fileName) {
    return Edits.copy(edited.stage, edited.identities, stage, identities, fileName);
  }

  /** Returns the prefab of which this object is the instance's root, or null. */
  public @Nullable AssetPath prefabOf(GameObject object) {
    return Edits.prefabOf(stage, object);
  }

  /** Returns the root of the prefab instance that an object is or is inside, or null. */
  public @Nullable GameObject instanceRootOf(GameObject object) {
    return Edits.instanceRoot(stage, object);
  }

  /**
   * Saves a subtree as a prefab and turns it, in place, into an instance of that. Returns the
   * warnings. To undo it, {@link #apply} a {@link #captureSubtree} made before.
   *
   * @param file where to write the prefab
   * @param path the same file, as seen from the asset root
   */
  public List<Problem> makePrefab(GameObject root, Path file, AssetPath path) {
    return Edits.makePrefab(stage, root, file, path);
  }
}
