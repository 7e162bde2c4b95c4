package dev.orrery.spatial;

import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Measures along a stretch of a line. */
final class RayProbe extends Probe {
  final Vector3d origin = new Vector3d();

  /** Of length 1. */
  final Vector3d direction = new Vector3d();

  final Span span = new Span();
  private final Span inside = new Span();

  RayProbe set(Vector3fc from, Vector3fc along, float length) {
    checkPoint("origin", from.x(), from.y(), from.z());
    checkPoint("direction", along.x(), along.y(), along.z());
    checkReach("length", length);
    if (direction.set(along).lengthSquared() == 0) {
      throw new IllegalArgumentException(
          "A ray needs a direction, but was given (0, 0, 0). To test a point, search a sphere of"
              + " radius 0.");
    }
    origin.set(from);
    direction.normalize();
    span.set(0, length);
    return this;
  }

  @Override
  boolean isBoxLike() {
    return false;
  }

  @Override
  double toNode(Node node) {
    inside.set(span.from, span.to);
    inside.keepBetween(origin.x, direction.x, node.minX, node.maxX);
    inside.keepBetween(origin.y, direction.y, node.minY, node.maxY);
    inside.keepBetween(origin.z, direction.z, node.minZ, node.maxZ);
    // Generous, so that rounding cannot lose a node that holds a hit.
    return inside.from <= inside.to * (1 + 1e-9) ? inside.from : MISS;
  }

  @Override
  double toSphere(double x, double y, double z, double radius) {
    double dx = x - origin.x;
    double dy = y - origin.y;
    double dz = z - origin.z;
    double along = direction.dot(dx, dy, dz);
    // From the offset across the line, since a difference of two squares would lose small spheres.
    double across =
        Vector3d.lengthSquared(
            dx - along * direction.x, dy - along * direction.y, dz - along * direction.z);
    if (across > radius * radius) {
      return MISS;
    }
    double halfChord = StrictMath.sqrt(radius * radius - across);
    inside.set(Math.max(span.from, along - halfChord), Math.min(span.to, along + halfChord));
    return inside.isEmpty() ? MISS : inside.from;
  }

  @Override
  double toBox(OrientedBox box) {
    inside.set(span.from, span.to);
    for (int i = 0; i < 3; i++) {
      double start = box.coordinate(i, origin.x, origin.y, origin.z);
      inside.keepBetween(start, box.axes[i].dot(direction), -box.half[i], box.half[i]);
    }
    return inside.isEmpty() ? MISS : inside.from;
  }
}
