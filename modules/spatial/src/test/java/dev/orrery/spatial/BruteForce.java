package dev.orrery.spatial;

import dev.orrery.world.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * The right answers, by a method that shares nothing with the index: every shape is a set that a
 * point can be projected onto, or a polytope whose corners can be listed.
 */
final class BruteForce {
  private BruteForce() {}

  /** The distance from a point to bounds; negative inside a sphere. */
  static double distance(Bounds bounds, Vector3d point) {
    Transform transform = bounds.owner().transform();
    Vector3d offset = new Vector3d(point).sub(center(bounds));
    if (bounds.shape() == Bounds.Shape.SPHERE) {
      return offset.length() - radius(bounds);
    }
    new Quaterniond(transform.globalRotation(new Quaternionf()))
        .normalize()
        .transformInverse(offset);
    return offset.absolute().sub(half(bounds)).max(new Vector3d()).length();
  }

  /** The least distance from a segment to bounds, by ternary search of that convex function. */
  static double distance(Bounds bounds, Vector3d origin, Vector3d direction, double length) {
    double from = 0;
    double to = length;
    for (int i = 0; i < 60; i++) {
      double a = from + (to - from) / 3;
      double b = to - (to - from) / 3;
      if (distance(bounds, direction.mul(a, new Vector3d()).add(origin))
          < distance(bounds, direction.mul(b, new Vector3d()).add(origin))) {
        to = b;
      } else {
        from = a;
      }
    }
    return distance(bounds, direction.mul(from, new Vector3d()).add(origin));
  }

  /** Whether bounds, grown by a margin, meet the solid inside six planes with unit normals. */
  static boolean meets(Bounds bounds, List<Plane> solid, double margin) {
    Vector3d center = center(bounds);
    boolean sphere = bounds.shape() == Bounds.Shape.SPHERE;
    double reach = (sphere ? radius(bounds) : half(bounds).length()) + 2 * Math.abs(margin);
    if (solid.stream().anyMatch(plane -> plane.depth(center) < -reach)) {
      return false;
    }
    if (sphere) {
      return distance(center, solid) <= radius(bounds) + margin;
    }
    List<Plane> both = new ArrayList<>(solid);
    Quaterniond turn =
        new Quaterniond(bounds.owner().transform().globalRotation(new Quaternionf())).normalize();
    for (int axis = 0; axis < 3; axis++) {
      Vector3d normal = turn.transform(new Vector3d().setComponent(axis, 1));
      double half = half(bounds).get(axis) + margin;
      both.add(new Plane(normal, half - normal.dot(center)));
      both.add(new Plane(normal.negate(new Vector3d()), half + normal.dot(center)));
    }
    return distance(center, both) < Double.POSITIVE_INFINITY;
  }

  /** Inside is where the depth is not negative. */
  record Plane(Vector3d normal, double offset) {
    double depth(Vector3d point) {
      return normal.dot(point) + offset;
    }
  }

  /** The nearest point of a polytope is on at most three of the planes. */
  private static double distance(Vector3d point, List<Plane> planes) {
    double best = inside(point, planes) ? 0 : Double.POSITIVE_INFINITY;
    for (int a = 0; a < planes.size() && best > 0; a++) {
      for (int b = a; b < planes.size(); b++) {
        for (int c = b; c < planes.size(); c++) {
          Vector3d foot = project(point, Stream.of(a, b, c).distinct().map(planes::get).toList());
          best = inside(foot, planes) ? Math.min(best, foot.distance(point)) : best;
        }
      }
    }
    return best;
  }

  private static Vector3d project(Vector3d point, List<Plane> planes) {
    Vector3d foot = new Vector3d(point);
    List<Vector3d> used = new ArrayList<>();
    for (Plane plane : planes) {
      Vector3d free = new Vector3d(plane.normal());
      used.forEach(earlier -> free.fma(-free.dot(earlier), earlier));
      used.add(free.normalize());
      foot.fma(-plane.depth(foot) / plane.normal().dot(free), free);
    }
    return foot;
  }

  private static boolean inside(Vector3d point, List<Plane> planes) {
    return planes.stream().allMatch(plane -> plane.depth(point) >= -1e-7);
  }

  private static Vector3d center(Bounds bounds) {
    return new Vector3d(bounds.owner().transform().localToGlobal(bounds.center(new Vector3f())));
  }

  private static Vector3d scale(Bounds bounds) {
    return new Vector3d(bounds.owner().transform().globalScale(new Vector3f())).absolute();
  }

  private static double radius(Bounds bounds) {
    Vector3d scale = scale(bounds);
    return bounds.radius() * scale.get(scale.maxComponent());
  }

  private static Vector3d half(Bounds bounds) {
    return scale(bounds).mul(new Vector3d(bounds.size(new Vector3f()))).div(2);
  }
}
