package dev.orrery.spatial;

/** Measures from a point, out to a radius. */
final class BallProbe extends Probe {
  private double x;
  private double y;
  private double z;
  private double reach;

  BallProbe set(float x, float y, float z, float reach) {
    checkPoint("center", x, y, z);
    checkReach("radius", reach);
    this.x = x;
    this.y = y;
    this.z = z;
    this.reach = reach;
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
  double toNode(Node node) {
    return length(
        gap(x, node.minX, node.maxX), gap(y, node.minY, node.maxY), gap(z, node.minZ, node.maxZ));
  }

  @Override
  double toSphere(double centerX, double centerY, double centerZ, double radius) {
    double distance = length(centerX - x, centerY - y, centerZ - z) - radius;
    return distance > reach ? MISS : Math.max(distance, 0);
  }

  @Override
  double toBox(OrientedBox box) {
    double distance = box.distanceTo(x, y, z);
    return distance > reach ? MISS : distance;
  }
}
