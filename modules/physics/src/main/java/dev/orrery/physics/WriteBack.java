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
  private final List<LinkedBody> strayed = new ArrayList<>();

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
    // A dynamic body goes its own way. Putting its object back may carry others off in turn.
    do {
      strayed.clear();
      bodies.drainMoves(this::follow);
      strayed.sort(PARENTS_FIRST);
      strayed.forEach(link -> link.place.write(matrix));
    } while (!strayed.isEmpty());
  }

  private void follow(GameObject moved) {
    LinkedBody link = bodies.moverOn(moved);
    if (link != null && link.place.isUpToDate(matrix)) {
      return;
    }
    if (link != null && link.body.dynamic) {
      strayed.add(link);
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
