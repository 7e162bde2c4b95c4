package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.physics.internal.checks.Problems;
import dev.orrery.physics.internal.engine.Body;
import dev.orrery.physics.internal.engine.Constraint;
import dev.orrery.physics.internal.engine.Engine;
import dev.orrery.physics.internal.engine.Fixture;
import dev.orrery.physics.internal.geometry.ObjectPose;
import dev.orrery.physics.internal.link.JointBodies;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.MoveTracker;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.WorldModule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Matrix3x2d;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the engine's bodies and fixtures up to date with the started components and their
 * transforms. A <em>mover</em> is a rigid body or a character mover.
 *
 * <p>The result of {@link #update} depends only on the current state, never on when it was last
 * called. So a query can call it at any time, and a restore need not start from nothing.
 */
final class Bodies extends WorldModule implements JointBodies {
  /** The started physics components of one object. */
  private static final class Node {
    final GameObject object;
    final Set<PhysicsShape<?>> shapes = new LinkedHashSet<>(2);

    /** In the order of their keys. The first controls the object, and any other is an error. */
    final List<LinkedBody> movers = new ArrayList<>(0);

    // For shapes that have no mover on their object or above.
    @Nullable ObjectPose fixedPose;
    @Nullable Body fixedBody;

    boolean dirty;
    boolean counted;
    boolean reported;

    Node(GameObject object) {
      this.object = object;
    }
  }

  final Engine engine = new Engine();
  final Problems problems = new Problems();
  final Shapes shapes = new Shapes(engine, problems);

  /** By key, with gaps. */
  final List<@Nullable LinkedBody> linked = new ArrayList<>();

  private final SettingsManager settings;
  private final Map<GameObject, Node> nodes = new LinkedHashMap<>();
  private final List<Node> dirtyNodes = new ArrayList<>();
  private final Consumer<GameObject> markDirty = this::markDirty;
  private final Matrix4f matrix = new Matrix4f();
  private final Matrix3x2d placement = new Matrix3x2d();
  private List<String> categoryNames = List.of();
  private int count;

  // Open only while something is started, so that a level with no physics pays nothing for moves.
  private @Nullable MoveTracker moves;

  /** Volatile, since several batches of the ASYNC phase may make the first query at once. */
  private volatile boolean outdated;

  @Inject
  Bodies(SettingsManager settings) {
    this.settings = settings;
  }

  @Override
  protected void initialize(Schedule schedule) {
    // Moves cannot be drained in ASYNC, so queries there need them drained just before.
    schedule.add("update", step -> update()).in(Phase.PRE_ASYNC).priority(Integer.MIN_VALUE);
  }

  boolean isEmpty() {
    return nodes.isEmpty();
  }

  /** How many bodies the last {@link #update} left. */
  int count() {
    return count;
  }

  @Nullable LinkedBody withKey(long key) {
    return key >= 0 && key < linked.size() ? linked.get((int) key) : null;
  }

  /** Returns the mover that controls this object itself, ignoring its ancestors. */
  @Nullable LinkedBody moverOn(GameObject object) {
    Node node = nodes.get(object);
    return node == null || node.movers.isEmpty() ? null : node.movers.get(0);
  }

  /** What moves an object: the mover on it or the nearest above. */
  @Nullable LinkedBody moverOf(@Nullable GameObject object) {
    LinkedBody mover = null;
    for (GameObject at = object; at != null && mover == null; at = at.parent()) {
      mover = moverOn(at);
    }
    return mover;
  }

  @Override
  public @Nullable MovingBody movingBodyOf(GameObject object) {
    LinkedBody mover = moverOf(object);
    return mover == null ? null : new MovingBody(mover.body, mover.objectPose);
  }

  @Override
  public void disturb(long key) {
    LinkedBody link = withKey(key);
    if (link != null) {
      link.body.disturbed = true;
    }
  }

  @Override
  public void addToStep(Constraint constraint) {
    engine.addToStep(constraint);
  }

  @Override
  public void report(RuntimeException problem) {
    problems.add(problem);
  }

  @Override
  public void checkEnds(Component joint, @Nullable GameObject other) {
    Movers.checkEnds(joint, other);
  }

  LinkedBody start(Component mover, int key) {
    LinkedBody link = new LinkedBody(this, mover, key);
    while (linked.size() <= key) {
      linked.add(null);
    }
    linked.set(key, link);
    Node node = nodeOf(mover.owner());
    node.movers.add(link);
    node.movers.sort(Comparator.comparingInt(each -> each.body.key));
    Deque<GameObject> below = new ArrayDeque<>(mover.owner().children());
    while (!below.isEmpty()) {
      GameObject object = below.removeFirst();
      if (moverOn(object) == null) {
        markDirty(object);
        below.addAll(object.children());
      }
    }
    return link;
  }

  /** Throws if something is wrong with a mover that has just started. */
  void check(LinkedBody link) {
    GameObject object = link.body.object;
    List<LinkedBody> movers = nodeOf(object).movers;
    if (movers.size() > 1 && !world().isRestoring()) {
      boolean rigid = movers.stream().allMatch(each -> each.component instanceof RigidBody);
      throw Movers.tooMany(object, rigid);
    }
    if (!world().isRestoring()) {
      link.checkFields();
    }
  }

  void stop(LinkedBody link) {
    linked.set(link.body.key, null);
    link.body.fixtures.forEach(fixture -> markDirty(shapes.of(fixture).owner()));
    Node node = nodeOf(link.body.object);
    node.movers.remove(link);
    removeIfUnused(node);
  }

  void start(PhysicsShape<?> shape, int key) {
    shapes.add(shape, key);
    nodeOf(shape.owner()).shapes.add(shape);
  }

  void stop(PhysicsShape<?> shape, Fixture fixture) {
    shapes.remove(shape, fixture);
    Node node = nodeOf(shape.owner());
    node.shapes.remove(shape);
    removeIfUnused(node);
  }

  void edited(PhysicsShape<?> shape) {
    shape.fieldsFingerprint = 0;
    markDirty(shape.owner());
  }

  void markDirty(GameObject object) {
    Node node = nodes.get(object);
    if (node != null) {
      markDirty(node);
    }
  }

  void drainMoves(Consumer<GameObject> action) {
    if (moves != null) {
      moves.drain(action);
    }
  }

  /** Marks every node dirty, except fixed shapes that the restore did not move. */
  void markRestored() {
    // The tracker now reports every object that has a transform, and none that has lost its own.
    drainMoves(object -> {});
    for (Node node : nodes.values()) {
      ObjectPose objectPose = node.fixedPose;
      if (objectPose == null
          || !objectPose.isUpToDate(matrix)
          || moverOf(node.object.parent()) != null) {
        markDirty(node);
      }
    }
  }

  /** Brings the engine up to date with all that has happened to components and objects. */
  void update() {
    drainMoves(markDirty);
    if (outdated || (moves != null && !settings.current().hasCategoryNames(categoryNames))) {
      updateDirtyNodes();
    }
  }

  private synchronized void updateDirtyNodes() {
    if (!settings.current().hasCategoryNames(categoryNames)) {
      categoryNames = settings.current().copyOfCategoryNames();
      nodes.values().forEach(node -> node.shapes.forEach(this::edited));
    }
    // All movers come first, since shapes below them need to know where they are.
    for (Node node : dirtyNodes) {
      for (int i = 0; i < node.movers.size(); i++) {
        LinkedBody link = node.movers.get(i);
        link.controlsObject = i == 0;
        link.objectPose.read(matrix);
        engine.broadPhase.update(link.body);
      }
    }
    for (Node node : dirtyNodes) {
      node.dirty = false;
      if (!node.shapes.isEmpty() || !node.movers.isEmpty()) {
        placeShapes(node);
      }
    }
    dirtyNodes.clear();
    engine.updateMasses();
    outdated = false;
  }

  private void placeShapes(Node node) {
    LinkedBody mover = node.movers.isEmpty() ? moverOf(node.object.parent()) : node.movers.get(0);
    ObjectPose objectPose = mover == null ? node.fixedPose : mover.objectPose;
    Body body = mover == null ? node.fixedBody : mover.body;
    if (objectPose == null || body == null) {
      objectPose = new ObjectPose(node.object);
      body = new Body(Body.FIXED, node.object, objectPose.pose());
    }
    if (mover == null && !objectPose.isUpToDate(matrix)) {
      objectPose.read(matrix);
    }
    node.fixedPose = mover == null ? objectPose : null;
    node.fixedBody = mover == null ? body : null;
    setCounted(node, body.object == node.object);
    objectPose.placementOf(node.object, placement);
    for (PhysicsShape<?> shape : node.shapes) {
      shapes.place(shape, body, objectPose, placement);
    }
    boolean wrong =
        node.counted ? !objectPose.isFinite() : objectPose.isFinite() && !placement.isFinite();
    if (wrong && !node.reported) {
      problems.add(
          new IllegalStateException(
              ("Object %s has a physics body or shape, but its global transform is not finite. Give it and its"
                      + " ancestors a finite position, rotation and scale; until then physics leaves it out.")
                  .formatted(node.object)));
    }
    node.reported = wrong;
  }

  private Node nodeOf(GameObject object) {
    if (moves == null) {
      moves = world().trackMoves();
    }
    Node node = nodes.computeIfAbsent(object, Node::new);
    markDirty(node);
    return node;
  }

  private void removeIfUnused(Node node) {
    if (node.shapes.isEmpty() && node.movers.isEmpty()) {
      setCounted(node, false);
      nodes.remove(node.object);
    }
    if (nodes.isEmpty() && moves != null) {
      moves.close();
      moves = null;
    }
  }

  private void setCounted(Node node, boolean counted) {
    count += (counted ? 1 : 0) - (node.counted ? 1 : 0);
    node.counted = counted;
  }

  private void markDirty(Node node) {
    if (!node.dirty) {
      node.dirty = true;
      dirtyNodes.add(node);
      if (!outdated) {
        outdated = true;
      }
    }
  }
}
