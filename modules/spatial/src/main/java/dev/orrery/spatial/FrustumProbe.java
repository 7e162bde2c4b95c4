package dev.orrery.spatial;

import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector3d;

/**
 * Tests against a camera's six planes. The planes alone would also accept shapes that are just off
 * an edge or a corner, so those that straddle one get a closer look.
 */
final class FrustumProbe extends Probe {
  private static final int PLANES = 6;

  // Planes come in opposite pairs. A point is inside where normal · point + offset >= 0.
  private final Vector3d[] normals =
      Stream.generate(Vector3d::new).limit(PLANES).toArray(Vector3d[]::new);
  private final double[] offsets = new double[PLANES];
  private final RayProbe[] edges =
      Stream.generate(RayProbe::new).limit(12).toArray(RayProbe[]::new);
  private final Span span = new Span();
  private final Vector3d point = new Vector3d();
  private int edgeCount;

  FrustumProbe set(Matrix4fc m) {
    for (int i = 0; i < PLANES; i++) {
      int row = i / 2;
      double sign = i % 2 == 0 ? 1 : -1;
      Vector3d normal = normals[i];
      normal.set(
          m.m03() + sign * m.get(0, row),
          m.m13() + sign * m.get(1, row),
          m.m23() + sign * m.get(2, row));
      offsets[i] = m.m33() + sign * m.get(3, row);
      double length = normal.length();
      if (length > 0) {
        normal.div(length);
        offsets[i] /= length;
      } else {
        // A plane at infinity, which nothing is beyond.
        offsets[i] = Double.MAX_VALUE;
      }
    }
    edgeCount = 0;
    for (int a = 0; a < PLANES; a++) {
      for (int b = (a / 2 + 1) * 2; b < PLANES; b++) {
        addEdge(a, b);
      }
    }
    if (!m.isFinite() || edgeCount == 0) {
      throw new IllegalArgumentException(
          "A search's frustum must come from a finite matrix that encloses some space. Pass the"
              + " camera's projection times its view, not:\n"
              + m);
    }
    return this;
  }

  private void addEdge(int a, int b) {
    RayProbe edge = edges[edgeCount];
    double squared = normals[a].cross(normals[b], edge.direction).lengthSquared();
    if (squared == 0) {
      return;
    }
    normals[a].mul(offsets[b], edge.origin).fma(-offsets[a], normals[b]);
    edge.origin.cross(edge.direction).div(squared);
    edge.direction.normalize();
    edge.span.set(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    for (int i = 0; i < PLANES; i++) {
      if (i != a && i != b) {
        edge.span.keepAboveZero(depth(i, edge.origin), normals[i].dot(edge.direction));
      }
    }
    edgeCount += edge.span.isEmpty() ? 0 : 1;
  }

  @Override
  boolean isBoxLike() {
    return false;
  }

  @Override
  double toNode(Node node) {
    for (int i = 0; i < PLANES; i++) {
      Vector3d normal = normals[i];
      point.set(
          normal.x > 0 ? node.maxX : node.minX,
          normal.y > 0 ? node.maxY : node.minY,
          normal.z > 0 ? node.maxZ : node.minZ);
      if (depth(i, point) < 0) {
        return MISS;
      }
    }
    return 0;
  }

  /** The frustum's nearest point is the center itself, or on a face, or on an edge. */
  @Override
  double toSphere(double x, double y, double z, double radius) {
    int farthest = 0;
    double least = Double.POSITIVE_INFINITY;
    point.set(x, y, z);
    for (int i = 0; i < PLANES; i++) {
      double depth = depth(i, point);
      if (depth < least) {
        least = depth;
        farthest = i;
      }
    }
    if (least < -radius) {
      return MISS;
    }
    if (least >= 0 || isOnFace(farthest, point.fma(-least, normals[farthest]))) {
      return 0;
    }
    for (int i = 0; i < edgeCount; i++) {
      if (edges[i].toSphere(x, y, z, radius) != MISS) {
        return 0;
      }
    }
    return MISS;
  }

  /** Two convex solids meet only if an edge of one meets the other. */
  @Override
  double toBox(OrientedBox box) {
    for (int edge = 0; edge < 12; edge++) {
      int along = edge / 4;
      int u = (along + 1) % 3;
      int v = (along + 2) % 3;
      point.set(box.center);
      point.fma((edge & 1) == 0 ? box.half[u] : -box.half[u], box.axes[u]);
      point.fma((edge & 2) == 0 ? box.half[v] : -box.half[v], box.axes[v]);
      span.set(-box.half[along], box.half[along]);
      for (int i = 0; i < PLANES; i++) {
        span.keepAboveZero(depth(i, point), normals[i].dot(box.axes[along]));
      }
      if (!span.isEmpty() || (edge < edgeCount && edges[edge].toBox(box) != MISS)) {
        return 0;
      }
    }
    return MISS;
  }

  private boolean isOnFace(int face, Vector3d onPlane) {
    for (int i = 0; i < PLANES; i++) {
      if (i != face && depth(i, onPlane) < 0) {
        return false;
      }
    }
    return true;
  }

  private double depth(int plane, Vector3d of) {
    return normals[plane].dot(of) + offsets[plane];
  }
}
