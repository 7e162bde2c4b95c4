package dev.orrery.spatial;

/**
 * The shape of a search. It measures distances in doubles, so that the square of a float cannot
 * overflow.
 */
abstract class Probe {
  /** The distance of what the search does not touch. */
  static final double MISS = Double.POSITIVE_INFINITY;

  // A sphere and a box around the shape, which rule most things out without a virtual call.
  double centerX;
  double centerY;
  double centerZ;
  double outerRadius = Double.POSITIVE_INFINITY;
  float minX = Float.NEGATIVE_INFINITY;
  float minY = Float.NEGATIVE_INFINITY;
  float minZ = Float.NEGATIVE_INFINITY;
  float maxX = Float.POSITIVE_INFINITY;
  float maxY = Float.POSITIVE_INFINITY;
  float maxZ = Float.POSITIVE_INFINITY;

  /** Whether the shape fills most of the box around it, so that {@link #toNode} adds little. */
  abstract boolean isBoxLike();

  /** No more than the distance of anything in a node. */
  abstract double toNode(Node node);

  abstract double toSphere(double x, double y, double z, double radius);

  abstract double toBox(OrientedBox box);

  final boolean reaches(Node node) {
    return node.minX <= maxX
        && node.maxX >= minX
        && node.minY <= maxY
        && node.maxY >= minY
        && node.minZ <= maxZ
        && node.maxZ >= minZ;
  }

  /** The radius of a sphere around the part of the shape that is no farther than a distance. */
  double radiusWithin(double distance) {
    return outerRadius;
  }

  /** How far a number is outside a range. */
  static double gap(double value, double min, double max) {
    return value < min ? min - value : value > max ? value - max : 0;
  }

  static double length(double x, double y, double z) {
    return StrictMath.sqrt(x * x + y * y + z * z);
  }

  static void checkPoint(String what, float x, float y, float z) {
    if (!(Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z))) {
      throw new IllegalArgumentException(
          "The %s of a search must be finite, but was (%s, %s, %s). Check how it is computed."
              .formatted(what, x, y, z));
    }
  }

  static void checkReach(String what, float reach) {
    if (!(reach >= 0)) {
      throw new IllegalArgumentException(
          "The %s of a search must be 0 or more, but was %s. For no limit, pass infinity."
              .formatted(what, reach));
    }
  }
}
