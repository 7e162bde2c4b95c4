package dev.orrery.physics.internal.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Two fixtures, from when they start to touch until they part. {@code a} has the lower key. */
public final class Pair {
  /** How many objects can be notified of a pair: each fixture's own, and its body's. */
  public static final int LISTENERS = 4;

  static final Comparator<Pair> IN_ORDER =
      (left, right) ->
          left.a == right.a
              ? Fixture.BY_KEY.compare(left.b, right.b)
              : Fixture.BY_KEY.compare(left.a, right.a);

  public final Fixture a;
  public final Fixture b;

  /** One for each two pieces that touch, in the order of the pieces. */
  public final List<Manifold> manifolds = new ArrayList<>(1);

  /** The ids of the objects that have been notified of its beginning and not of its end, or 0. */
  public final long[] notified = new long[LISTENERS];

  private Pair(Fixture a, Fixture b) {
    this.a = a;
    this.b = b;
  }

  static @Nullable Pair find(Fixture a, Fixture b) {
    Fixture fewer = a.pairs.size() <= b.pairs.size() ? a : b;
    int index = fewer.indexOfPair(fewer == a ? b : a);
    return index < 0 ? null : fewer.pairs.get(index);
  }

  /** Makes the pair of two fixtures that have none. */
  static Pair link(Fixture a, Fixture b) {
    Pair pair = new Pair(a, b);
    a.pairs.add(-1 - a.indexOfPair(b), pair);
    b.pairs.add(-1 - b.indexOfPair(a), pair);
    a.touching.set(a.key);
    b.touching.set(b.key);
    return pair;
  }

  void unlink() {
    a.pairs.remove(a.indexOfPair(b));
    b.pairs.remove(b.indexOfPair(a));
  }

  public Fixture other(Fixture one) {
    return one == a ? b : a;
  }

  public boolean isSensor() {
    return a.sensor || b.sensor;
  }

  Body bodyA() {
    return Objects.requireNonNull(a.body);
  }

  Body bodyB() {
    return Objects.requireNonNull(b.body);
  }

  Body otherBody(Fixture one) {
    return one == a ? bodyB() : bodyA();
  }

  @Nullable Manifold manifold(int pieceA, int pieceB) {
    for (int i = 0; i < manifolds.size(); i++) {
      Manifold manifold = manifolds.get(i);
      if (manifold.pieceA == pieceA && manifold.pieceB == pieceB) {
        return manifold;
      }
    }
    return null;
  }

  Manifold addManifold(int pieceA, int pieceB) {
    int at = manifolds.size();
    while (at > 0 && manifolds.get(at - 1).comesAfter(pieceA, pieceB)) {
      at--;
    }
    Manifold manifold = new Manifold(this, pieceA, pieceB);
    manifolds.add(at, manifold);
    return manifold;
  }
}
