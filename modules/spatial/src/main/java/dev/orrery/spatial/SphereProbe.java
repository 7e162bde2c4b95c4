package dev.orrery.spatial;

/** Measures from a point, out to a radius. */
final class SphereProbe extends Probe {
  SphereProbe set(float x, float y, float z, float reach) {
    checkPoint("center", x, y, z);
    checkReach("radius", reach);
    centerX = x;
    centerY = y;
    centerZ = z;
    outerRadius = reach;
    minX = x - reach;
    minY = y - reach;
    minZ = z - reach;
    maxX = x + reach;
    maxY = y + reach;
    maxZ = z + reach;
    return this;
  }

  @Override
  boolean isBoxLike() {
    return true;
  }

  @Override
  double radiusWithin(double distance) {
    return Math.min(outerRadius, distance);
  }

  @Override
  double toNode(Node node) {
    return length(
        gap(centerX, node.minX, node.maxX),
        gap(centerY, node.minY, node.maxY),
        gap(centerZ, node.minZ, node.maxZ));
  }

  @Override
  double toSphere(double x, double y, double z, double radius) {
    double distance = length(x - centerX, y - centerY, z - centerZ) - radius;
    return distance > outerRadius ? MISS : Math.max(distance, 0);
  }

  @Override
  double toBox(OrientedBox box) {
    double distance = box.distanceTo(centerX, centerY, centerZ);
    return distance > outerRadius ? MISS : distance;
  }
}
