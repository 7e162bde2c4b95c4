package dev.orrery.scene.spi.edit;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.building.StartingValues;
import dev.orrery.scene.internal.edit.Captures;
import dev.orrery.scene.internal.edit.EditorIds;
import dev.orrery.scene.internal.edit.PrefabMaker;
import dev.orrery.scene.internal.edit.SceneBytes;
import dev.orrery.scene.internal.edit.Siblings;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.write.InstanceObjects;
import dev.orrery.scene.internal.write.Selection;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.spi.UserClass;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Edits one world so that every edit can be undone to the byte. Make one for each world, and load,
 * save and instantiate through its {@code Scenes} as usual.
 *
 * <pre>{@code
 * Fragment before = editing.captureObjects(List.of(door));   // any change to objects
 * editing.set(door, door.require(Door.class), width, 3f);
 * editing.apply(before);                                     // undone
 *
 * Fragment deleted = editing.captureSubtrees(houses);        // a deletion
 * List<Place> places = editing.placesOf(houses);
 * houses.forEach(GameObject::destroy);
 * houses = editing.restore(deleted, places);                 // undone, references included
 * }</pre>
 *
 * <p>Undoing makes new {@code GameObject} and {@code Component} instances, so commands and the
 * selection should hold {@link #idOf ids}, and positions in {@link #components}.
 */
public final class SceneEditing {
  /**
   * An object's place in the hierarchy.
   *
   * @param parent the {@link #idOf id} of its parent, or 0 for a root
   * @param index its position among its siblings; past the end means last
   */
  public record Place(long parent, int index) {
    /** The index after all others. */
    public static final int LAST = Integer.MAX_VALUE;
  }

  private final SceneContext context;
  private final EditorIds editorIds;
  private final Captures captures;
  private final PrefabEditing prefabs;

  /** Edits a world whose injector has {@code SceneModule}. */
  public SceneEditing(World world) {
    context = world.module(SceneContext.class);
    editorIds = new EditorIds(context);
    captures = new Captures(context, editorIds);
    prefabs = new PrefabEditing(context, editorIds);
  }

  /** Returns the calls that are about this world's prefab instances. */
  public PrefabEditing prefabs() {
    return prefabs;
  }

  /**
   * Returns an id, never 0, that stays with the object through deletion and {@link #restore}, and
   * that its copy in a play world shares. Objects inside prefab instances have one too. It is
   * negative for an object that exists only in play.
   */
  public long idOf(GameObject object) {
    Siblings.fixRootOrder(context, object);
    return editorIds.idOf(object);
  }

  /** Returns the live object with an id from {@link #idOf}, or null. */
  public @Nullable GameObject find(long id) {
    return editorIds.find(id);
  }

  /** Returns the objects without a parent, in the order in which they are saved. */
  public List<GameObject> roots() {
    return context.roots();
  }

  /** Removes duplicates, and objects that have an ancestor in the list. */
  public List<GameObject> outermost(List<GameObject> objects) {
    return Siblings.outermost(objects);
  }

  /** Returns an object and all saved objects below it, parents first. */
  public List<GameObject> subtree(GameObject root) {
    return Siblings.subtree(root);
  }

  /** Returns the place of each object. It walks each parent's children only once. */
  public List<Place> placesOf(List<GameObject> objects) {
    int[] indexes = Siblings.indexesOf(context, objects);
    List<Place> places = new ArrayList<>();
    for (GameObject object : objects) {
      GameObject parent = object.parent();
      places.add(new Place(parent == null ? 0 : idOf(parent), indexes[places.size()]));
    }
    return places;
  }

  /**
   * Moves each object to its place, keeping its local transform. Those given one index follow each
   * other from there. If a parent is gone, the object becomes a root.
   */
  public void move(List<GameObject> objects, List<Place> places) {
    List<@Nullable GameObject> parents = parentsOf(places, objects.size());
    for (int i = 0; i < objects.size(); i++) {
      objects.get(i).setParentKeepingLocal(parents.get(i));
    }
    Siblings.arrange(context, objects, places.stream().mapToInt(Place::index).toArray());
  }

  /**
   * Gives an object another parent, and keeps its place in the world. It no longer belongs under a
   * missing part of an instance, if it did.
   */
  public void setParent(GameObject object, @Nullable GameObject parent) {
    Origin origin = context.origins.of(object);
    boolean moves = object.parent() != parent;
    object.setParent(parent);
    if (moves && origin.kept != null) {
      origin.kept = origin.kept.withoutParent();
    }
  }

  private List<@Nullable GameObject> parentsOf(List<Place> places, int objects) {
    if (places.size() != objects) {
      throw new IllegalArgumentException(
          objects + " objects came with " + places.size() + " places. Give each one place.");
    }
    List<@Nullable GameObject> parents = new ArrayList<>();
    places.forEach(place -> parents.add(find(place.parent())));
    return parents;
  }

  /** Returns every registered component class and data component record. */
  public List<Class<?>> componentTypes() {
    return context.types().componentTypes;
  }

  /** Returns the name that files give a component type. */
  public String nameOf(Class<?> componentType) {
    return context.types().nameOf(componentType);
  }

  /** Describes a component type, and throws {@code SceneException} if it cannot be saved. */
  public PropertyType typeOf(Class<?> componentType) {
    return context.types().model.typeOf(componentType);
  }

  /** Returns an object's {@code Component}s in order, and then its data components as records. */
  public List<Object> components(GameObject object) {
    return context.components(object);
  }

  /** Adds a component of either kind and what it requires, with default values. Returns it. */
  public Object add(GameObject object, Class<?> componentType) {
    PropertyType type = typeOf(componentType);
    if (!componentType.isRecord()) {
      return context.required().add(object, componentType.asSubclass(Component.class));
    }
    if (components(object).stream().anyMatch(componentType::isInstance)) {
      throw new IllegalArgumentException(
          "Object "
              + object
              + " has a "
              + type
              + " already, and can have one data component of a type.");
    }
    Record value = (Record) Objects.requireNonNull(startingValue(type));
    context.data().put(object, value);
    return value;
  }

  /**
   * Returns a value for the user to start from: the blank one, or for a record that refuses that,
   * one made of ones. It is null for a reference.
   *
   * @throws IllegalArgumentException if a record refuses both
   */
  public static @Nullable Object startingValue(PropertyType type) {
    return StartingValues.of(type);
  }

  /**
   * Removes one of an object's {@link #components}. Those that require each other go together.
   *
   * @throws IllegalArgumentException if any other component requires it
   */
  public void remove(GameObject object, Object component) {
    for (Object removed : context.required().removedWith(object, component)) {
      if (removed instanceof Component instance) {
        instance.destroy();
      } else {
        context.data().remove(object, removed.getClass());
      }
    }
  }

  /**
   * Sets a field of one of an object's {@link #components}, and marks that as changed. If the file
   * gave the field a reference to something that is missing, the value replaces that too.
   */
  public void set(GameObject object, Object component, Property property, @Nullable Object value) {
    if (property.type().holdsReferences()) {
      ComponentOrigin origin = context.componentOrigins.of(object, component);
      origin.state =
          origin.state.without(
              kept -> kept.isReference() && kept.path().equals(List.of(property.name())));
    }
    if (component instanceof Component instance) {
      context.spares.set(
          context.types().of(UserClass.of(instance)).fields(), property, instance, value);
      instance.markChanged();
    } else {
      context.data().put(object, (Record) property.set(component, value));
    }
  }

  /** Copies the labels, transforms and components of objects, but not their children. */
  public Fragment captureObjects(List<GameObject> objects) {
    return captureSubtrees(objects, below -> false);
  }

  /** Copies objects, of which none lies below another, and all below them. */
  public Fragment captureSubtrees(List<GameObject> roots) {
    return captureSubtrees(roots, below -> true);
  }

  /** Like {@link #captureSubtrees(List)}, but leaves out the branches below that are not wanted. */
  public Fragment captureSubtrees(List<GameObject> roots, Predicate<GameObject> wanted) {
    return new Fragment(captures.capture(roots, wanted));
  }

  /**
   * Like {@link #captureSubtrees(List)}, for a clipboard. The references that leave the subtrees
   * still hold when they are pasted into a world that has {@link #load loaded} an image of this
   * one.
   */
  public Fragment copy(List<GameObject> roots) {
    return new Fragment(captures.copy(roots));
  }

  /** Returns whether a {@link #copy} refers to other parts of this scene than its own. */
  public boolean isReferredToBy(Fragment copy) {
    return captures.isReferredToBy(copy.capture);
  }

  /**
   * Gives each live object of a fragment the state that it had there. The hierarchy stays as it is.
   * A fragment of a {@link #loadCopyOf play world}, while that is open, keeps changes made in play.
   */
  public void apply(Fragment fragment) {
    captures.apply(fragment.capture);
  }

  /** Brings destroyed subtrees back with their ids, and points the world's references at them. */
  public List<GameObject> restore(Fragment fragment, List<Place> places) {
    List<GameObject> roots =
        captures.restore(fragment.capture, parentsOf(places, fragment.rootCount()));
    move(roots, places);
    return roots;
  }

  /**
   * Adds copies with new ids. References among them follow the copies, others stay if they are to
   * this scene, and a key that is taken is dropped.
   */
  public List<GameObject> paste(Fragment fragment, List<Place> places) {
    List<GameObject> roots =
        captures.paste(fragment.capture, parentsOf(places, fragment.rootCount()));
    move(roots, places);
    return roots;
  }

  /**
   * Saves another world and loads those bytes into this one, as the game would. Returns the
   * warnings. Call it before asking this for any id.
   */
  public List<Problem> loadCopyOf(SceneEditing edited, String fileName) {
    context.setAssetRoot(edited.context.assetRoot());
    return edited.image().text.loadForPlay(context, editorIds, edited.editorIds, fileName);
  }

  /** Returns the scene as it is now, and throws {@code SceneException} if it cannot be saved. */
  public SceneImage image() {
    return new SceneImage(new SceneBytes(context, editorIds, Selection.of(context, roots(), "")));
  }

  /**
   * Loads an image into this world, which must be new and have its asset root, and returns the
   * warnings. Objects keep their ids, and instances follow their prefabs as those are now.
   *
   * @param fileName the name of the scene's file, for problems
   */
  public List<Problem> load(SceneImage image, String fileName) {
    return image.text.loadForEditing(context, editorIds, fileName);
  }

  /**
   * Makes this the play world of {@code edited}, after a saved game of {@code oldPlay} was loaded
   * into it. Objects keep the ids that they had there.
   */
  public void adoptIds(SceneEditing oldPlay, SceneEditing edited) {
    editorIds.adopt(oldPlay.editorIds, edited.editorIds);
  }

  /** Returns the prefab of which this object is the instance's root, or null. */
  public @Nullable AssetPath prefabOf(GameObject object) {
    return PrefabMaker.prefabOf(context, object);
  }

  /** Returns the root of the prefab instance that an object is or is inside, or null. */
  public @Nullable GameObject instanceRootOf(GameObject object) {
    return InstanceObjects.rootOf(context, object);
  }

  /**
   * Saves a subtree as a prefab and turns it, in place, into an instance of that. Returns the
   * warnings. To undo it, {@link #apply} a {@link #captureSubtrees capture} made before.
   *
   * @param file where to write the prefab
   * @param path the same file, as seen from the asset root
   */
  public List<Problem> makePrefab(GameObject root, Path file, AssetPath path) {
    return PrefabMaker.makePrefab(context, root, file, path);
  }
}
