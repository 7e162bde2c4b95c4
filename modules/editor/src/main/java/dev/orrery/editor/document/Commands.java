package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.FileEdit;
import dev.orrery.editor.internal.files.TrialFolder;
import dev.orrery.scene.Prefab;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.edit.PrefabEditing;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.scene.spi.edit.SceneEditing.Place;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.Transform;
import dev.orrery.world.World;
import dev.orrery.world.spi.UserClass;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The edits of a document.
 *
 * <pre>{@code
 * GameObject fan = commands.create("fan", null);
 * Object spinner = commands.addComponent(fan, Spinner.class);
 * commands.set(fan, spinner, document.typeOf(Spinner.class).property("speed"), 4f);
 * commands.edit("Move", List.of(fan), object -> object.transform().setPosition(3, 1));
 * }</pre>
 *
 * <p>Each command is one undo step of the {@link History}. It either completes, or throws and
 * changes nothing. A command that creates objects selects them. During play, commands change the
 * running world, and their changes end with it.
 *
 * <p>Every command throws {@link IllegalArgumentException} for an object that is destroyed, is not
 * in the document's world, or is not saved because of {@link Scenes#UNSAVED}.
 */
public final class Commands {
  private final Session session;
  private final History history;
  private final Assets assets;
  private final OpenScenes scenes;
  final Clipboard clipboard;

  Commands(Session session, History history, Assets assets, OpenScenes scenes) {
    this.scenes = scenes;
    this.session = session;
    this.history = history;
    this.assets = assets;
    clipboard = new Clipboard(session);
  }

  /** Creates an empty object as the last child of a parent, or with null as the last root. */
  public GameObject create(String name, @Nullable GameObject parent) {
    World world = session.shown().world;
    return add(
            "Create Object",
            parent,
            () -> List.of(parent == null ? world.createObject(name) : parent.createChild(name)))
        .get(0);
  }

  /**
   * Creates an instance of a prefab, and returns its root.
   *
   * @throws SceneException if the prefab cannot be loaded, or has a key that is taken
   * @throws IllegalArgumentException if it is the prefab that is being edited, or holds that
   */
  public GameObject placePrefab(AssetPath path, @Nullable GameObject parent) {
    assets.noteUse(path);
    Prefab prefab = session.shown().scenes.prefab(path);
    session.notices.report(prefab.problems());
    return add(
            "Place Prefab",
            parent,
            () -> List.of(parent == null ? prefab.instantiate() : prefab.instantiate(parent)))
        .get(0);
  }

  /**
   * Copies subtrees, each to just after its original. References among them follow the copies. The
   * copies are numbered: "coin" gives "coin 2".
   */
  public List<GameObject> duplicate(List<GameObject> objects) {
    HostedWorld in = session.shown();
    List<GameObject> originals = inSiblingOrder(objects);
    return add(
        "Duplicate",
        null,
        () -> {
          List<Place> places = new ArrayList<>();
          Map<Long, Integer> insertedUnder = new HashMap<>();
          for (Place place : in.editing.placesOf(originals)) {
            places.add(
                new Place(
                    place.parent(),
                    place.index() + insertedUnder.merge(place.parent(), 1, Integer::sum)));
          }
          return numbered(in.editing.paste(in.editing.captureSubtrees(originals), places));
        });
  }

  /**
   * Remembers subtrees for {@link #paste}, which also works in another scene. This adds no undo
   * step.
   */
  public void copy(List<GameObject> objects) {
    if (!objects.isEmpty()) {
      clipboard.copy(inSiblingOrder(objects));
    }
  }

  /**
   * Adds what was last copied, if anything, as the last children of a parent or the last roots. A
   * name that a sibling has is numbered.
   *
   * @throws IllegalArgumentException if that would put the edited prefab inside itself
   */
  public List<GameObject> paste(@Nullable GameObject parent) {
    return add(
        "Paste", parent, () -> numbered(clipboard.paste(session.shown().editing, idOf(parent))));
  }

  /** Destroys subtrees. */
  public void delete(List<GameObject> objects) {
    HostedWorld in = session.shown();
    perform(
        "Delete",
        objects,
        changes -> changes.add(Change.Destroyed.destroy(in, in.editing.outermost(objects))));
  }

  /**
   * Moves objects under a parent, or with null among the roots. They keep their positions in the
   * world.
   *
   * @param index their place among the parent's present children; past the end means last
   * @throws IllegalArgumentException if the index is negative, or the parent is one of the objects
   *     or below one
   */
  public void reparent(List<GameObject> objects, @Nullable GameObject parent, int index) {
    if (index < 0) {
      throw new IllegalArgumentException(
          "A place among children is 0 or more, but was " + index + ".");
    }
    HostedWorld in = session.shown();
    long parentId = idOf(parent);
    List<GameObject> moved = inSiblingOrder(objects);
    perform(
        "Reparent",
        moved,
        changes -> {
          Change.Moved before = Change.Moved.before(in, moved);
          changes.add(Change.Overwritten.before(in, moved));
          changes.add(before);
          moved.forEach(object -> in.editing.setParent(object, parent));
          long leaving =
              before.places().stream()
                  .filter(old -> old.parent() == parentId && old.index() < index)
                  .count();
          in.editing.move(
              moved, Collections.nCopies(moved.size(), new Place(parentId, index - (int) leaving)));
          keepOverrides(moved);
        });
  }

  /**
   * Changes the name, key, tags, enabled flag, transform or components of objects. The action runs
   * once for each object, and must leave the hierarchy and other objects alone. If it throws, the
   * edit is taken back and the exception is passed on.
   */
  public void edit(String label, List<GameObject> objects, Consumer<GameObject> action) {
    perform(
        label,
        objects,
        changes -> {
          changes.add(Change.Overwritten.before(session.shown(), objects));
          objects.forEach(action);
          keepOverrides(objects);
        });
  }

  /**
   * Adds one of the {@link Document#componentTypes} with its default values, and returns it. What
   * it requires and the object lacks is added in the same edit.
   *
   * @throws IllegalArgumentException if it is a data component that the object has already
   */
  public Object addComponent(GameObject object, Class<?> type) {
    SceneEditing editing = session.shown().editing;
    List<Object> added = new ArrayList<>();
    edit(
        "Add " + editing.nameOf(type),
        List.of(object),
        owner -> added.add(editing.add(owner, type)));
    return added.get(0);
  }

  /**
   * Removes one of an object's {@link Document#components}. Those that require each other go
   * together.
   *
   * @throws IllegalArgumentException if any other component of the object requires it
   */
  public void removeComponent(GameObject object, Object component) {
    SceneEditing editing = session.shown().editing;
    Object current = current(object, component);
    edit(
        "Remove " + editing.nameOf(UserClass.of(current)),
        List.of(object),
        owner -> editing.remove(owner, current));
  }

  /**
   * Sets a field of one of an object's {@link Document#components}.
   *
   * @throws IllegalArgumentException if the object does not have that component
   */
  public void set(GameObject object, Object component, Property property, @Nullable Object value) {
    Object current = current(object, component);
    edit(
        "Set " + property,
        List.of(object),
        owner -> session.shown().editing.set(owner, current, property, value));
  }

  /**
   * Writes objects as a prefab in the {@link Document#assetFolder}, replacing any file there, and
   * turns them into an instance of it. Several are first put under a new object. Undo leaves the
   * file. Returns the instance's root.
   *
   * @throws IllegalStateException during play, with no objects, or if there is no asset folder yet
   * @throws IllegalArgumentException if the path leads out of the folder, or its file is open
   * @throws SceneException if the file cannot be written, the prefab would be inside itself, or a
   *     scene that uses the replaced prefab would no longer load
   */
  public GameObject makePrefab(List<GameObject> objects, AssetPath path) {
    if (objects.isEmpty() || session.playing != null) {
      throw new IllegalStateException(
          "A prefab is made of edited objects. Stop play, and choose at least one.");
    }
    HostedWorld in = session.edited;
    Path file = assets.fileFor(path);
    if (scenes.isOpen(file)) {
      throw new IllegalArgumentException(
          path + " is open in the editor, so it cannot be replaced. Choose another name.");
    }
    List<GameObject> parts = inSiblingOrder(objects);
    return history.perform(
        in,
        "Make Prefab",
        changes -> {
          GameObject root =
              parts.size() == 1 ? parts.get(0) : groupUnderNewObject(parts, Assets.nameOf(path));
          changes.add(Change.Overwritten.before(in, in.editing.subtree(root)));
          session.notices.report(writePrefab(root, file, path));
          assets.noteWritten(path);
          in.selected = in.idsOf(List.of(root));
          return root;
        });
  }

  private List<Problem> writePrefab(GameObject root, Path file, AssetPath path) {
    HostedWorld in = session.edited;
    in.scenes.reloadPrefabs();
    if (!Files.exists(file)) {
      return in.editing.makePrefab(root, file, path);
    }
    // Other files may use the prefab that is replaced, so they are tried with the new one first.
    try (TrialFolder trial = TrialFolder.holding(path.normalized(), new byte[0])) {
      List<Problem> warnings = in.editing.makePrefab(root, trial.file(), path);
      byte[] bytes = trial.read();
      scenes.checkUsers(file, bytes, in.editing.image());
      FileEdit.of(file, bytes).write();
      in.scenes.reloadPrefabs();
      return warnings;
    }
  }

  private GameObject groupUnderNewObject(List<GameObject> parts, String name) {
    GameObject first = parts.get(0);
    GameObject root = create(name, first.parent());
    // Nothing has seen the new object yet, so undoing its creation covers this too.
    Transform middle = middleOf(parts);
    root.transform().setGlobalPosition(middle.globalX(), middle.globalY());
    reparent(parts, root, 0);
    return root;
  }

  /** Returns the part nearest to the centre, since the centre itself is seldom on the grid. */
  private static Transform middleOf(List<GameObject> parts) {
    List<Transform> all = parts.stream().map(GameObject::transform).toList();
    double x = all.stream().mapToDouble(Transform::globalX).average().orElseThrow();
    double y = all.stream().mapToDouble(Transform::globalY).average().orElseThrow();
    return Collections.min(
        all, Comparator.comparingDouble(at -> Math.hypot(at.globalX() - x, at.globalY() - y)));
  }

  private List<GameObject> add(
      String label, @Nullable GameObject parent, Supplier<List<GameObject>> maker) {
    HostedWorld in = session.shown();
    if (parent != null) {
      checkEditable(List.of(parent));
    }
    return history.perform(
        in,
        label,
        changes -> {
          List<GameObject> made = maker.get();
          if (!made.isEmpty()) {
            in.selected = in.idsOf(made);
            changes.add(new Change.Created(in.selected));
            checkNotInsideItself(made);
          }
          return made;
        });
  }

  /** A placeholder's name may be only a label, which a number would turn into an override. */
  private List<GameObject> numbered(List<GameObject> copies) {
    PrefabEditing prefabs = session.shown().editing.prefabs();
    CopyNames.number(copies.stream().filter(copy -> !prefabs.isPlaceholder(copy)).toList());
    return copies;
  }

  /** What an edit has overridden stays overridden, even if the prefab gets the same value. */
  private void keepOverrides(List<GameObject> objects) {
    if (session.playing == null) {
      session.edited.editing.prefabs().keepOverrides(objects);
    }
  }

  private void checkNotInsideItself(List<GameObject> made) {
    Path file = session.playing == null ? session.sceneFile : null;
    AssetPath edited = file == null ? null : assets.pathOf(file);
    AssetPath holder = edited == null ? null : assets.findHolder(edited, made);
    if (edited != null && holder != null) {
      throw new IllegalArgumentException(
          Assets.holdsItself(holder, edited) + " Place it in another scene or prefab.");
    }
  }

  private void perform(String label, List<GameObject> objects, Consumer<List<Change>> command) {
    checkEditable(objects);
    if (!objects.isEmpty()) {
      history.perform(
          session.shown(),
          label,
          changes -> {
            command.accept(changes);
            return changes;
          });
    }
  }

  private long idOf(@Nullable GameObject parent) {
    if (parent == null) {
      return 0;
    }
    checkEditable(List.of(parent));
    return session.shown().editing.idOf(parent);
  }

  private List<GameObject> inSiblingOrder(List<GameObject> objects) {
    checkEditable(objects);
    SceneEditing editing = session.shown().editing;
    List<GameObject> roots = editing.outermost(objects);
    List<Place> places = editing.placesOf(roots);
    return IntStream.range(0, roots.size())
        .boxed()
        .sorted(Comparator.comparingInt(i -> places.get(i).index()))
        .map(roots::get)
        .toList();
  }

  /** A data component is a value, so the caller's copy may be out of date. */
  private Object current(GameObject object, Object component) {
    session.shown().checkOwn(object);
    for (Object held : session.shown().editing.components(object)) {
      if (held == component
          || (held instanceof Record && held.getClass() == component.getClass())) {
        return held;
      }
    }
    throw new IllegalArgumentException(
        "Object %s does not have that %s. Take it from document.components(object)."
            .formatted(object, UserClass.of(component).getSimpleName()));
  }

  void checkEditable(List<GameObject> objects) {
    objects.forEach(session.shown()::checkOwn);
    if (session.playing != null) {
      return;
    }
    Set<GameObject> checked = new HashSet<>();
    for (GameObject object : objects) {
      for (GameObject at = object; at != null && checked.add(at); at = at.parent()) {
        if (at.hasTag(Scenes.UNSAVED)) {
          throw new IllegalArgumentException(
              "Object %s is made by game code and is not saved, so an edit would be lost. Edit what makes it."
                  .formatted(object));
        }
      }
    }
  }
}
