package dev.orrery.spatial;

import dev.orrery.world.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Searches the tree for one thread, and holds all the memory that this needs. */
final class Search {
  // A node's distance and that of a shape inside are rounded differently. Without this margin, the
  // tree's form could decide between two shapes that are equally far.
  private static final double MARGIN = 1 - 1e-9;

  final SphereProbe sphere = new SphereProbe();
  final BoxProbe box = new BoxProbe();
  final RayProbe ray = new RayProbe();
  private final Hits hits = new Hits();
  private final World world;
  private final Tree tree;
  private final Filter filter;
  private @Nullable FrustumProbe frustum;
  private boolean skipsInactive;

  Search(World world, Tree tree, Filter filter) {
    this.world = world;
    this.tree = tree;
    this.filter = filter;
  }

  FrustumProbe frustum() {
    if (frustum == null) {
      frustum = new FrustumProbe();
    }
    return frustum;
  }

  Hits run(Probe probe, int count) {
    if (count < 0) {
      throw new IllegalArgumentException(
          "A search cannot find " + count + " bounds. Pass a count of 0 or more.");
    }
    // A subtree is inactive at once, but its bounds leave one by one, between closing callbacks.
    // That is rare, and checking all hits in a row lets their cache misses overlap.
    skipsInactive = false;
    walk(probe, count);
    if (!hits.areAllActiveIn(world)) {
      skipsInactive = true;
      walk(probe, count);
    }
    hits.finish();
    return hits;
  }

  private void walk(Probe probe, int count) {
    hits.begin(count);
    if (count > 0 && tree.root().isLeaf()) {
      scan(tree.root(), probe);
    } else if (count == Integer.MAX_VALUE && probe.isBoxLike()) {
      visitAll(tree.root(), probe);
    } else if (count > 0) {
      visitNearestFirst(tree.root(), probe);
    }
  }

  private void visitAll(Node top, Probe probe) {
    Node node = top;
    while (!node.isLeaf()) {
      boolean low = mayHold(node.low(), probe);
      boolean high = mayHold(node.high(), probe);
      if (low && high) {
        visitAll(node.low(), probe);
      } else if (!low && !high) {
        return;
      }
      node = high ? node.high() : node.low();
    }
    scan(node, probe);
  }

  private void visitNearestFirst(Node node, Probe probe) {
    if (node.isLeaf()) {
      scan(node, probe);
      return;
    }
    double low = mayHold(node.low(), probe) ? probe.toNode(node.low()) : Probe.MISS;
    double high = mayHold(node.high(), probe) ? probe.toNode(node.high()) : Probe.MISS;
    if (Math.min(low, high) * MARGIN <= hits.cutoff()) {
      visitNearestFirst(low <= high ? node.low() : node.high(), probe);
    }
    if (Math.max(low, high) * MARGIN <= hits.cutoff()) {
      visitNearestFirst(low <= high ? node.high() : node.low(), probe);
    }
  }

  private boolean mayHold(Node node, Probe probe) {
    return probe.reaches(node) && filter.acceptsCategories(node.categories);
  }

  private void scan(Node leaf, Probe probe) {
    double x = probe.centerX;
    double y = probe.centerY;
    double z = probe.centerZ;
    double reach = probe.radiusWithin(hits.cutoff());
    for (int row = 0, count = leaf.count; row < count; row++) {
      double dx = leaf.x(row) - x;
      double dy = leaf.y(row) - y;
      double dz = leaf.z(row) - z;
      double apart = reach + leaf.radius(row);
      // One well-predicted branch rules out most rows, where a box test would take up to six.
      if ((dx * dx + dy * dy + dz * dz) * MARGIN <= apart * apart) {
        consider(leaf, row, probe);
      }
    }
  }

  private void consider(Node leaf, int row, Probe probe) {
    double distance = probe.toSphere(leaf.x(row), leaf.y(row), leaf.z(row), leaf.radius(row));
    if (distance * MARGIN > hits.cutoff() || !filter.acceptsCategories(leaf.categories(row))) {
      return;
    }
    Bounds bounds = leaf.bounds(row);
    if (leaf.isBox(row)) {
      distance = probe.toBox(Objects.requireNonNull(bounds.worldBox));
    }
    if (distance <= hits.cutoff()
        && (!skipsInactive || world.isActive(leaf.owner(row)))
        && filter.acceptsTagsOf(bounds)) {
      hits.offer(bounds, leaf.owner(row), distance);
    }
  }
}
