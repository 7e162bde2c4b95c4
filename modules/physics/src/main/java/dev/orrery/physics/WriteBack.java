package dev.orrery.physics;

import dev.orrery.physics.internal.engine.Body;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;

/** Moves objects to where the engine's last step has taken their bodies. */
final class WriteBack {
  private static final Comparator<LinkedBody> PARENTS_FIRST =
      Comparator.comparingInt(link -> depthOf(link.body.object));

  private final Bodies bodies;
  private final Matrix4f matrix = new Matrix4f();
  private final List<LinkedBody> displaced = new ArrayList<>();

  WriteBack(Bodies bodies) {
    this.bodies = bodies;
  }

  void run() {
    // A kinematic body goes first, so that a body above it takes it along from where it gets to.
    bodies.engine.moved.stream()
        .filter(WriteBack::isCarried)
        .map(this::linkOf)
        .sorted(PARENTS_FIRST.reversed())
        .forEachOrdered(link -> link.afterStep(matrix));
    for (Body body : bodies.engine.moved) {
      if (!isCarried(body)) {
        linkOf(body).afterStep(matrix);
      }
    }
    // A dynamic body does not follow its parent. Moving its object back may displace others below
    // it.
    do {
      displaced.clear();
      bodies.drainMoves(this::follow);
      displaced.sort(PARENTS_FIRST);
      displaced.forEach(link -> link.objectPose.write(matrix));
    } while (!displaced.isEmpty());
  }

  private void follow(GameObject moved) {
    LinkedBody link = bodies.moverOn(moved);
    if (link != null && link.objectPose.isUpToDate(matrix)) {
      return;
    }
    if (link != null && link.body.dynamic) {
      displaced.add(link);
    } else {
      bodies.markDirty(moved);
    }
  }

  private LinkedBody linkOf(Body body) {
    return Objects.requireNonNull(bodies.withKey(body.key));
  }

  private static boolean isCarried(Body body) {
    return !body.dynamic && body.object.parent() != null;
  }

  private static int depthOf(GameObject object) {
    int depth = 0;
    for (GameObject at = object.parent(); at != null; at = at.parent()) {
      depth++;
    }
    return depth;
  }
}
