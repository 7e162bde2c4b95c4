package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.world.GameObject;
import dev.orrery.world.MoveTracker;
import dev.orrery.world.WorldModule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.world.listener.TimeOfImpactListenerAdapter;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * Keeps dyn4j's world in step with the started components: one body for each object that has a
 * rigid body, and one for each that has shapes but no rigid body on it or above.
 */
final class Bodies extends WorldModule {
  private static final double SAME_PLACEMENT = 1e-5;
  private static final int SOLVER_PASSES = 12;

  final Contacts contacts = new Contacts();

  /** The bodies that the running step has moved. */
  private final List<LinkedBody> awake = new ArrayList<>();

  private final Map<GameObject, LinkedBody> byObject = new HashMap<>();
  private final Deque<LinkedBody> unsettled = new ArrayDeque<>();
  private final Consumer<GameObject> follow = this::follow;
  private final Consumer<GameObject> putBackOrFollow = this::putBackOrFollow;

  // Open only once something has started, so that a level with no physics pays nothing for moves.
  private @Nullable MoveTracker moves;
  private org.dyn4j.world.World<LinkedBody> engine = newEngine();
  private int serial;
  private boolean putBack;

  @Inject
  Bodies() {}

  org.dyn4j.world.World<LinkedBody> engine() {
    return engine;
  }

  void start(RigidBody rigid) {
    trackMoves();
    rigid.started = true;
    rigid.checkFields();
    LinkedBody body = bodyOf(rigid.owner());
    if (body.rigid != null) {
      throw new IllegalStateException(
          "Object %s has two active RigidBody components, but can move in only one way. Remove one, or put it on a child."
              .formatted(rigid.owner()));
    }
    body.rigid = rigid;
    rigid.body = body;
    unsettle(body);
    placeShapesOf(rigid.owner());
    Deque<GameObject> below = new ArrayDeque<>(rigid.owner().children());
    while (!below.isEmpty()) {
      GameObject object = below.removeFirst();
      if (!hasRigidBody(object)) {
        placeShapesOf(object);
        below.addAll(object.children());
      }
    }
  }

  void stop(RigidBody rigid) {
    LinkedBody body = rigid.body;
    rigid.started = false;
    rigid.pushes.clear();
    if (body == null) {
      return;
    }
    rigid.body = null;
    body.rigid = null;
    unsettle(body);
    removeIfUnused(body);
    for (PhysicsShape<?> shape : List.copyOf(body.shapes)) {
      if (shape.isActive()) {
        place(shape, false);
      }
    }
  }

  void edited(RigidBody rigid) {
    if (rigid.body != null) {
      rigid.checkFields();
      if (!rigid.body.unsettled) {
        rigid.body.readFields();
      }
    } else if (rigid.started) {
      // Its fields were refused when it started, and may be right now.
      start(rigid);
    }
  }

  void start(PhysicsShape<?> shape) {
    trackMoves();
    shape.started = true;
    place(shape, true);
  }

  void stop(PhysicsShape<?> shape) {
    shape.started = false;
    LinkedBody body = detach(shape);
    if (body != null) {
      removeIfUnused(body);
    }
  }

  void edited(PhysicsShape<?> shape) {
    place(shape, true);
  }

  /** Brings dyn4j up to date with all that happened to objects since the last call. */
  void push() {
    drainMoves(follow);
    while (!unsettled.isEmpty()) {
      LinkedBody body = unsettled.removeFirst();
      body.unsettled = false;
      body.computeMass();
      body.readFields();
    }
  }

  /** Brings objects up to date with the step that dyn4j has just taken, and says how many. */
  int pull() {
    int count = awake.size();
    try {
      for (LinkedBody body : awake) {
        body.writeFields();
        body.writeTransform();
      }
    } finally {
      awake.clear();
    }
    // A dynamic body's object may have been carried off by an ancestor's body. Putting it back may
    // carry others off in turn.
    do {
      putBack = false;
      drainMoves(putBackOrFollow);
    } while (putBack);
    return count;
  }

  /** Forgets all bodies and fixtures, so that they can be started again from restored fields. */
  void reset() {
    for (LinkedBody body : engine.getBodies()) {
      if (body.rigid != null) {
        body.rigid.pushes.clear();
        body.rigid.body = null;
      }
      for (PhysicsShape<?> shape : body.shapes) {
        shape.body = null;
        shape.fixture = null;
      }
    }
    byObject.clear();
    unsettled.clear();
    awake.clear();
    serial = 0;
    if (moves != null) {
      moves.close();
      moves = null;
    }
    engine = newEngine();
  }

  @Override
  protected void onSimulationStopped() {
    reset();
    contacts.clear();
  }

  @Override
  protected void onCleared() {
    unsettled.removeIf(body -> !body.object.isAlive());
    contacts.clear();
  }

  private void trackMoves() {
    if (moves == null) {
      moves = world().trackMoves();
    }
  }

  private void drainMoves(Consumer<GameObject> action) {
    if (moves != null) {
      moves.drain(action);
    }
  }

  private void putBackOrFollow(GameObject object) {
    LinkedBody body = byObject.get(object);
    if (body != null && body.isDynamic() && body.objectHasMoved()) {
      body.writeTransform();
      putBack = true;
    } else if (body != null && body.objectHasMoved()) {
      follow(object);
    }
  }

  private void follow(GameObject object) {
    LinkedBody body = byObject.get(object);
    if (body != null && body.objectHasMoved()) {
      body.readTransform();
      // dyn4j wakes nobody for a teleport, and would leave what rested on the body in mid-air.
      body.wake();
      engine.getInContactBodies(body, false).forEach(LinkedBody::wake);
      engine.setUpdateRequired(true);
    }
    placeShapesOf(object);
  }

  private void placeShapesOf(GameObject object) {
    if (object.get(PhysicsShape.class) != null) {
      for (PhysicsShape<?> shape : object.components(PhysicsShape.class)) {
        place(shape, false);
      }
    }
  }

  /** Gives a shape a fixture on the body that it belongs to now, unless it has the right one. */
  private void place(PhysicsShape<?> shape, boolean edited) {
    if (!shape.started) {
      return;
    }
    GameObject host = shape.owner();
    while (host != null && !hasRigidBody(host)) {
      host = host.parent();
    }
    LinkedBody body = bodyOf(host == null ? shape.owner() : host);
    Matrix3x2d placement = body.placementOf(shape.owner());
    if (edited || !body.equals(shape.body) || !isClose(placement, shape.placement)) {
      LinkedBody former = detach(shape);
      shape.body = body;
      shape.placement.set(placement);
      body.shapes.add(shape);
      unsettle(body);
      if (former != null) {
        removeIfUnused(former);
      }
      shape.fixture = Fixtures.create(shape);
      if (shape.fixture != null) {
        body.addFixture(shape.fixture);
      }
    }
  }

  private @Nullable LinkedBody detach(PhysicsShape<?> shape) {
    LinkedBody body = shape.body;
    if (body != null) {
      body.shapes.remove(shape);
      if (shape.fixture != null) {
        body.removeFixture(shape.fixture);
      }
      unsettle(body);
    }
    shape.body = null;
    shape.fixture = null;
    return body;
  }

  private boolean hasRigidBody(GameObject object) {
    LinkedBody body = byObject.get(object);
    return body != null && body.rigid != null;
  }

  private LinkedBody bodyOf(GameObject object) {
    LinkedBody body = byObject.get(object);
    if (body == null) {
      body = new LinkedBody(object, serial++, awake);
      body.readTransform();
      byObject.put(object, body);
      engine.addBody(body);
    }
    return body;
  }

  private void removeIfUnused(LinkedBody body) {
    if (body.rigid == null && body.shapes.isEmpty()) {
      byObject.remove(body.object);
      engine.removeBody(body);
    }
  }

  /** A body's shapes come and go one by one, so its mass is worked out once, when it is needed. */
  private void unsettle(LinkedBody body) {
    if (!body.unsettled) {
      body.unsettled = true;
      unsettled.addLast(body);
      engine.setUpdateRequired(true);
    }
  }

  /** Equal but for the rounding that turning the body brings. */
  private static boolean isClose(Matrix3x2d a, Matrix3x2d b) {
    double scale = Fixtures.circleScale(a.m00, a.m01, a.m10, a.m11);
    return a.equals(b, SAME_PLACEMENT * (scale + Math.abs(a.m20) + Math.abs(a.m21)));
  }

  private org.dyn4j.world.World<LinkedBody> newEngine() {
    org.dyn4j.world.World<LinkedBody> created = new org.dyn4j.world.World<>();
    // With dyn4j's own 6 and 2, a stack of ten boxes sags and never falls asleep.
    created.getSettings().setVelocityConstraintSolverIterations(SOLVER_PASSES);
    created.getSettings().setPositionConstraintSolverIterations(SOLVER_PASSES);
    created.addContactListener(contacts);
    created.addTimeOfImpactListener(new SolidsOnly());
    return created;
  }

  /** dyn4j's check for fast impacts overlooks that the moving fixture may be a sensor. */
  private static final class SolidsOnly extends TimeOfImpactListenerAdapter<LinkedBody> {
    @Override
    public boolean collision(LinkedBody a, BodyFixture ofA, LinkedBody b, BodyFixture ofB) {
      return !ofA.isSensor() && !ofB.isSensor();
    }
  }
}
