package dev.orrery.physics.internal.engine;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Ray;

/**
 * Finds pieces by their bounds. Fixed pieces have a tree of their own, which moving ones never
 * reshape. Several threads may search at once.
 */
public final class BroadPhase {
  private final DynamicAABBTree<Piece> fixed = newTree(0.01);
  private final DynamicAABBTree<Piece> moving = newTree(0.1);

  /** The pieces whose bounds overlap an area, in the order of their keys. */
  public List<Piece> within(AABB area) {
    List<Piece> found = new ArrayList<>();
    collect(area, found);
    found.sort(Piece.IN_ORDER);
    return found;
  }

  /** The pieces that a ray may hit, and some more, in the order of their keys. */
  public List<Piece> along(Ray ray, double length) {
    List<Piece> found = new ArrayList<>();
    fixed.raycastIterator(ray, length).forEachRemaining(found::add);
    moving.raycastIterator(ray, length).forEachRemaining(found::add);
    found.sort(Piece.IN_ORDER);
    return found;
  }

  /** Like {@link #within}, but in an order that depends on the history of the trees. */
  void collect(AABB area, List<Piece> found) {
    collect(fixed, area, found);
    collect(moving, area, found);
  }

  /** Adds a fixture's pieces, or takes note that they have moved. */
  void update(Fixture fixture) {
    for (int i = 0; i < fixture.pieces.size(); i++) {
      Piece piece = fixture.pieces.get(i);
      piece.convex.computeAABB(piece.pose(), piece.bounds);
      treeOf(piece).update(piece);
    }
  }

  /** Records that a body has moved. */
  public void update(Body body) {
    for (int i = 0; i < body.fixtures.size(); i++) {
      update(body.fixtures.get(i));
    }
  }

  void remove(Fixture fixture) {
    for (Piece piece : fixture.pieces) {
      treeOf(piece).remove(piece);
    }
  }

  private DynamicAABBTree<Piece> treeOf(Piece piece) {
    return piece.body.isFixed() ? fixed : moving;
  }

  private static void collect(DynamicAABBTree<Piece> tree, AABB area, List<Piece> found) {
    for (Iterator<Piece> near = tree.detectIterator(area); near.hasNext(); ) {
      Piece piece = near.next();
      if (piece.bounds.overlaps(area)) {
        found.add(piece);
      }
    }
  }

  /** A piece can move by the slack before the tree has to change. */
  private static DynamicAABBTree<Piece> newTree(double slack) {
    DynamicAABBTree<Piece> tree =
        new DynamicAABBTree<>(
            (a, b) -> true, new Bounds(), new StaticValueAABBExpansionMethod<>(slack));
    tree.setUpdateTrackingEnabled(false);
    return tree;
  }

  private static final class Bounds implements AABBProducer<Piece> {
    @Override
    public AABB compute(Piece piece) {
      return piece.bounds.copy();
    }

    @Override
    public void compute(Piece piece, AABB result) {
      result.set(piece.bounds);
    }
  }
}
