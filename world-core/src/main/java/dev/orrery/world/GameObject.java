package dev.orrery.world;

import com.google.inject.ProvisionException;
import dev.orrery.world.internal.components.ComponentStore;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.internal.transforms.Hierarchy;
import dev.orrery.world.internal.wiring.WorldParts;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a world, such as a ship or a camera. It has a name, a transform, children and
 * components.
 *
 * <pre>{@code
 * GameObject ship = world.createObject("ship");
 * ship.transform().setPosition(100, 50);
 * ship.createChild("turret").add(Gun.class).rate = 4;
 * ship.sendDown(new Fire());
 * }</pre>
 *
 * <p>A reference to an object is safe to keep. Once the object is destroyed, {@link #isAlive} stays
 * false, and it has no components, parent, children or tags. The lists returned here are copies, so
 * you may change the world while you loop over them.
 *
 * <p>Methods that change an object, or send or post to it, throw {@link IllegalStateException} if
 * the world {@linkplain World cannot be changed now}. They also throw it if the object is
 * destroyed, except that destroying it again and {@link #cancelPost} do nothing then. Methods that
 * run callbacks, hooks, handlers or listeners throw {@link WorldException} if one of them throws.
 */
public final class GameObject {
  final WorldParts parts;

  // Bitwise inverted, and so negative, while this instance is not the live one for its id. The id
  // alone cannot tell that, since a restore brings old ids back with new instances.
  private int index;

  private final int generation;

  String name = "";
  @Nullable String key;
  @Nullable Transform transform;

  /**
   * Which scene or prefab this object came from. Once a restore has revived the object, this is its
   * {@code InstanceHistory} instead, which holds the origin for all its instances.
   */
  @Nullable Object origin;

  GameObject(WorldParts parts, long id) {
    this.parts = parts;
    this.index = ~Ids.index(id);
    this.generation = Ids.generation(id);
  }

  /** The world that this object is, or was, in. */
  public World world() {
    return parts.world;
  }

  /**
   * Returns this object's id, for {@link World#find}. It is never 0, and is never given to another
   * object, unless a rollback goes back to before this one was created.
   */
  public long id() {
    return Ids.of(index(), generation);
  }

  /** The name, which need not be unique and may be empty. */
  public String name() {
    return name;
  }

  /** Renames this object. */
  public void setName(String name) {
    checkChange("rename an object");
    Objects.requireNonNull(name, "An object's name cannot be null. Use \"\".");
    if (parts.changes.isWatched() && !name.equals(this.name)) {
      parts.changes.note(WorldChange.Kind.RENAMED, id(), name);
    }
    this.name = name;
  }

  /** The key for {@link World#findByKey}, or null. */
  public @Nullable String key() {
    return key;
  }

  /**
   * Sets the key by which {@link World#findByKey} finds this object. Null removes it.
   *
   * @throws IllegalArgumentException if another object has this key
   */
  public void setKey(@Nullable String key) {
    checkAlive("set a key");
    parts.keys.set(this, key);
  }

  /** Whether this object carries the tag. */
  public boolean hasTag(Tag tag) {
    return exists() && parts.tags.has(index, tag);
  }

  /** The tags, sorted by name. */
  public List<Tag> tags() {
    return exists() ? parts.tags.of(index) : List.of();
  }

  /** Adds a tag, unless it is there. */
  public void addTag(Tag tag) {
    checkChange("add a tag");
    parts.operations.setTag(id(), tag, true);
    parts.changes.notifyListeners();
  }

  /** Removes a tag, if it is there. */
  public void removeTag(Tag tag) {
    checkChange("remove a tag");
    parts.operations.setTag(id(), tag, false);
    parts.changes.notifyListeners();
  }

  /**
   * Returns false from the moment that destruction begins, though closing callbacks can still read
   * the object.
   */
  public boolean isAlive() {
    return exists() && !parts.table.has(index, ObjectTable.DYING);
  }

  /**
   * Destroys this object at once: first its children, then its components, the last added first.
   */
  public void destroy() {
    if (isAlive()) {
      parts.destruction.destroyAlive(id());
    }
  }

  /**
   * Destroys this object at the end of the running step, or of the next step if none is running.
   * Until then it is alive. An {@link Phase#ASYNC} batch may call this.
   *
   * @since 1.1.0
   */
  public void destroyLater() {
    if (isAlive()) {
      parts.posts.destroyLater(index, this);
    }
  }

  /**
   * Destroys this object, active or not, at the start of the step in which this many simulated
   * seconds have passed.
   *
   * @throws IllegalArgumentException if the delay is negative or not finite
   * @since 1.1.0
   */
  public void destroyAfter(double seconds) {
    if (isAlive()) {
      parts.posts.destroyAfter(index, this, seconds);
    }
  }

  /** Returns this object's own enabled flag. It is active only if its ancestors are enabled too. */
  public boolean isEnabled() {
    return exists() && !parts.table.has(index, ObjectTable.DISABLED);
  }

  /** Whether this object is alive, and it and all its ancestors are enabled. */
  public boolean isActive() {
    return exists() && !parts.table.has(index, ObjectTable.INACTIVE | ObjectTable.DYING);
  }

  /**
   * Sets this object's own enabled flag, which affects its whole subtree. Disabling runs the
   * components' closing callbacks at once; enabling takes effect for them in the next activation
   * pass.
   */
  public void setEnabled(boolean enabled) {
    checkChange("enable or disable an object");
    parts.enabling.setEnabled(index, enabled);
  }

  /** Returns this object's position, rotation and scale. */
  public Transform transform() {
    Transform known = transform;
    return known != null ? known : makeTransform();
  }

  private Transform makeTransform() {
    if (parts.guard.isAsync()) {
      return makeTransformOnce();
    }
    transform = new Transform(this, node());
    return transform;
  }

  /** Two ASYNC batches may ask at once. */
  private synchronized Transform makeTransformOnce() {
    if (transform == null) {
      transform = new Transform(this, node());
    }
    return transform;
  }

  /** Creates an object as the last child of this one, with the identity as its local transform. */
  public GameObject createChild(String name) {
    checkAlive("create a child");
    GameObject child;
    parts.changes.hold();
    try {
      child = world().createObject(name);
      child.reparent(this, false);
    } finally {
      parts.changes.release();
    }
    parts.changes.notifyListeners();
    return child;
  }

  /** The parent, or null for a root. */
  public @Nullable GameObject parent() {
    int node = node();
    return node == Hierarchy.NONE ? null : at(parts.tree.parent(node));
  }

  /**
   * Makes this object the last child of another, or a root if the parent is null. It stays where it
   * is in the world, apart from any shear.
   *
   * @throws IllegalArgumentException if this would make a cycle, or the parent is destroyed, is of
   *     another world or has a global scale of 0; the tree is then unchanged
   */
  public void setParent(@Nullable GameObject parent) {
    checkAlive("reparent an object");
    reparent(parent, true);
  }

  /**
   * Like {@link #setParent}, but keeps the local transform, so the object moves in the world.
   *
   * @throws IllegalArgumentException if this would make a cycle, or the parent is destroyed or is
   *     of another world; the tree is then unchanged
   */
  public void setParentKeepingLocal(@Nullable GameObject parent) {
    checkAlive("reparent an object");
    reparent(parent, false);
  }

  private void reparent(@Nullable GameObject parent, boolean keepGlobal) {
    if (parts.reparenting.setParent(this, parent, keepGlobal)) {
      noteReparented();
      parts.enabling.reparented(index);
    }
  }

  private void noteReparented() {
    if (parts.changes.isWatched()) {
      GameObject parent = parent();
      parts.changes.note(WorldChange.Kind.REPARENTED, id(), parent == null ? 0 : parent.id(), "");
    }
  }

  /** The children, in their order. */
  public List<GameObject> children() {
    List<GameObject> children = new ArrayList<>();
    for (GameObject child = firstChild(); child != null; child = child.nextSibling()) {
      children.add(child);
    }
    return Collections.unmodifiableList(children);
  }

  /** The first child, or null. With {@link #nextSibling} it walks the tree without allocating. */
  public @Nullable GameObject firstChild() {
    int node = node();
    return node == Hierarchy.NONE ? null : at(parts.tree.firstChild(node));
  }

  /** The parent's next child, or null. */
  public @Nullable GameObject nextSibling() {
    int node = node();
    return node == Hierarchy.NONE ? null : at(parts.tree.nextSibling(node));
  }

  /**
   * Moves this object to a position among its parent's children, counted from 0.
   *
   * @throws IllegalArgumentException if this object has no parent, or the position is out of range
   */
  public void setSiblingIndex(int position) {
    checkAlive("reorder an object");
    parts.reparenting.setSiblingIndex(this, position);
    noteReparented();
  }

  /**
   * Returns the first child of this name, or the first descendant at a path such as {@code
   * "arm/hand"}. Returns null if there is none.
   *
   * @since 1.1.0
   */
  public @Nullable GameObject findChild(String path) {
    return parts.search.findChild(node(), path);
  }

  /**
   * Like {@link #findChild}, but throws if there is none.
   *
   * @throws NoSuchElementException if nothing is at the path
   * @since 1.1.0
   */
  public GameObject requireChild(String path) {
    GameObject child = findChild(path);
    if (child == null) {
      throw new NoSuchElementException(
          "Object %s has no child at \"%s\"; its first children are %s. Correct the path, or use findChild(), which returns null."
              .formatted(this, path, children().stream().limit(8).toList()));
    }
    return child;
  }

  /**
   * This object and all below it, parents before their children.
   *
   * @since 1.1.0
   */
  public List<GameObject> subtree() {
    return exists() ? parts.search.subtree(index) : List.of();
  }

  /**
   * Creates a component with its {@code @Inject} or no-argument constructor, and adds it.
   * Components that it {@link Requires} are added first. What the constructor throws is passed on,
   * inside a {@link ProvisionException} if Guice called it.
   *
   * @throws IllegalArgumentException if the class has no manager, or has neither constructor
   * @throws IllegalStateException if a required interface or abstract class is missing, or this
   *     would be a second settings component
   */
  @SuppressWarnings("unchecked") // The store is that of this very class.
  public <C extends Component> C add(Class<C> type) {
    checkAlive("add a component");
    ComponentStore<?> store = parts.stores.require(type, this);
    return attach((C) parts.factory.construct(store), store);
  }

  /**
   * Adds a new component that you constructed, and injects its {@code @Inject} members.
   *
   * @throws IllegalArgumentException if the component has been added before, or its class has no
   *     manager
   * @throws IllegalStateException if a required interface or abstract class is missing, or this
   *     would be a second settings component
   */
  public <C extends Component> C add(C component) {
    checkAlive("add a component");
    if (component.blockOrOwner != null) {
      throw new IllegalArgumentException(
          ("Cannot add %s to object %s: it was added to %s before, and a component has one owner"
                  + " for life. Create a new one.")
              .formatted(UserClass.of(component).getName(), this, component.owner()));
    }
    ComponentStore<?> store = parts.stores.require(component.getClass(), this);
    parts.factory.injectMembers(component, store);
    return attach(component, store);
  }

  private <C extends Component> C attach(C component, ComponentStore<?> store) {
    if (store.required.length > 0) {
      parts.requirements.addRequired(this, store.type);
    }
    // Checked again, since a constructor, an injected method or a hook may have destroyed this
    // object.
    checkExists("add a component");
    store.add(component, this, index);
    return component;
  }

  /**
   * Returns the first component of a class or interface, active or not, or null if there is none.
   * For a data component, use {@link #getData}.
   */
  public <T> @Nullable T get(Class<T> type) {
    return type.cast(parts.lookups.of(type).first(index));
  }

  /**
   * Like {@link #get}, but throws if there is none.
   *
   * @throws NoSuchElementException if there is no such component
   */
  public <T> T require(Class<T> type) {
    T component = get(type);
    if (type.isRecord()) {
      throw new NoSuchElementException(
          "%s is a record, and require() and get() find only class components. For data, call getData(%s.class) on object %s."
              .formatted(type.getName(), type.getSimpleName(), this));
    }
    if (component == null) {
      throw new NoSuchElementException(
          "Object %s %s no %s. Add one first, or use get(), which returns null."
              .formatted(this, exists() ? "has" : "is destroyed, and so has", type.getName()));
    }
    return component;
  }

  /**
   * Like {@link #get}, on this object and then its subtree, parents before children.
   *
   * @since 1.1.0
   */
  public <T> @Nullable T getDown(Class<T> type) {
    return type.cast(parts.search.down(index, parts.lookups.of(type)::first));
  }

  /**
   * Like {@link #get}, on this object and then its ancestors, the nearest first.
   *
   * @since 1.1.0
   */
  public <T> @Nullable T getUp(Class<T> type) {
    return type.cast(parts.search.up(index, parts.lookups.of(type)::first));
  }

  /**
   * The value of a data component, or null if this object lacks it.
   *
   * @throws IllegalArgumentException if the type has no manager
   * @since 1.1.0
   */
  public <T extends Record> @Nullable T getData(Class<T> type) {
    return exists() ? parts.data.of(type).get(id(), type) : null;
  }

  /**
   * Adds a data component, or overwrites the value if the object has that type already. An {@link
   * Phase#ASYNC} batch may overwrite, but not add.
   *
   * @throws IllegalArgumentException if the type has no manager
   * @throws IllegalStateException if this object is destroyed
   * @since 1.1.0
   */
  public void setData(Record value) {
    checkExists("set data");
    parts
        .data
        .of(
            Objects.requireNonNull(value, "A data component cannot be null. Pass a record.")
                .getClass())
        .set(id(), value);
  }

  /** The components, in the order added. */
  public List<Component> components() {
    return components(Component.class);
  }

  /** The components that are instances of a class or interface, in the order added. */
  public <T> List<T> components(Class<T> type) {
    List<T> found = new ArrayList<>();
    for (Component at = parts.chain.first(index); at != null; at = parts.chain.next(at)) {
      if (type.isInstance(at)) {
        found.add(type.cast(at));
      }
    }
    return Collections.unmodifiableList(found);
  }

  /**
   * Calls the {@link OnMessage} handlers of this object's active components now, in the order in
   * which the components were added. A component that is still waiting for its opening callbacks
   * gets those first.
   *
   * @return whether there was a handler for the message
   */
  public boolean send(Object message) {
    checkChange("send a message");
    return parts.messenger.send(index, message);
  }

  /** Like {@link #send}, to this object and its whole subtree, parents before children. */
  public boolean sendDown(Object message) {
    checkChange("send a message");
    return parts.messenger.sendDown(index, message);
  }

  /** Like {@link #send}, to the nearest of this object and its ancestors that handles it. */
  public boolean sendUp(Object message) {
    checkChange("send a message");
    for (GameObject at = this; at != null; at = at.parent()) {
      if (parts.messenger.send(at.index, message)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Like {@link #sendUp(Object)}, but skips the sender, so that a handler can pass a message on
   * without getting it again.
   *
   * @since 1.1.0
   */
  public boolean sendUp(Object message, Component sender) {
    checkChange("send a message");
    for (GameObject at = this; at != null; at = at.parent()) {
      if (parts.messenger.sendExcept(at.index, message, sender)) {
        return true;
      }
    }
    return false;
  }

  /** Sends a message to this object at the start of the next step, even if paused or editing. */
  public void post(Object message) {
    post(message, 0);
  }

  /**
   * Sends a message after this many simulated seconds. Posts arrive by due time, then in the order
   * posted.
   *
   * @throws IllegalArgumentException if the delay is negative or not finite
   */
  public void post(Object message, double seconds) {
    checkExists("post a message");
    parts.posts.post(index, this, message, seconds);
  }

  /**
   * Sends a message when the given phase next begins, in this step if that is still to come.
   *
   * @throws IllegalArgumentException if the phase is {@link Phase#PRESENT}
   */
  public void post(Object message, Phase phase) {
    checkExists("post a message");
    parts.posts.post(index, this, message, phase);
  }

  /**
   * Sends a message each time this many simulated seconds have passed, until {@link #cancelPost}.
   * The timer does not drift, and if a step is longer than the interval the message arrives several
   * times in it.
   *
   * @throws IllegalArgumentException unless the interval is finite and at least 0.0001
   * @since 1.1.0
   */
  public void postEvery(Object message, double seconds) {
    checkExists("post a message");
    parts.posts.postEvery(index, this, message, seconds);
  }

  /**
   * Cancels the waiting posts to this object that equal the message, and returns whether there were
   * any.
   */
  public boolean cancelPost(Object message) {
    return exists() && parts.posts.cancel(index, this, message);
  }

  /**
   * Depends only on the {@link #id}, so that a hash map of objects has the same order in every run.
   * An object equals only itself.
   *
   * @since 1.1.0
   */
  @Override
  public int hashCode() {
    return 31 * index() + generation;
  }

  @Override
  public String toString() {
    return name.isEmpty() ? Ids.format(id()) : '"' + name + '"';
  }

  int index() {
    return exists() ? index : ~index;
  }

  /** Whether it is alive or dying. */
  boolean exists() {
    return index >= 0;
  }

  void setExists(boolean exists) {
    index = exists ? index() : ~index();
  }

  int node() {
    return exists() ? parts.tree.nodeOf(index()) : Hierarchy.NONE;
  }

  private @Nullable GameObject at(int node) {
    return node == Hierarchy.NONE ? null : parts.objects.instance(parts.tree.object(node));
  }

  void checkExists(String action) {
    if (!exists()) {
      throw ObjectStore.destroyed(action, this);
    }
  }

  void checkChange(String action) {
    parts.guard.checkChange(action);
    checkExists(action);
  }

  private void checkAlive(String action) {
    parts.guard.checkChange(action);
    if (!isAlive()) {
      throw ObjectStore.destroyed(action, this);
    }
  }
}
