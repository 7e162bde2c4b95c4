package dev.orrery.physics.internal.engine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.dyn4j.geometry.Convex;
import org.jspecify.annotations.Nullable;

/** A collider or a trigger, as convex pieces on a body. */
public final class Fixture {
  public static final Comparator<Fixture> BY_KEY = (a, b) -> Integer.compare(a.key, b.key);

  /** A one-way fixture is solid to within about 72 degrees of its up. */
  static final double ONE_WAY_COSINE = 0.3;

  /** Orders the fixtures, in the same way after a restore. */
  public final int key;

  public final boolean sensor;

  /** What it touches, in the order of the other fixtures' keys. */
  public final List<Pair> pairs = new ArrayList<>(0);

  /**
   * Its engine's record of the fixtures that may have pairs, so that a capture can skip the rest.
   */
  final BitSet touching;

  public @Nullable Body body;
  public List<Piece> pieces = List.of();

  public int categories;
  public int meets;
  public double density;
  public double friction;
  public double restitution;
  public boolean noticesFixed;
  public boolean noticesSensors;
  public boolean oneWay;

  // The solid side of a one-way fixture, in the body's space.
  public double upX;
  public double upY;

  /** Covers its values, its place on its body, and the pose of a fixed body. */
  public long fingerprint;

  /** The fingerprint that the last step saw. */
  long steppedFingerprint;

  /** Whether a fixture that it touched has been removed since the last step. */
  boolean lostContact;

  boolean listedChanged;

  /** Whether the running detection looks for this fixture's contacts. */
  boolean detecting;

  Fixture(int key, boolean sensor, BitSet touching) {
    this.touching = touching;
    this.key = key;
    this.sensor = sensor;
  }

  /** Adds a solid fixture to a body that is in no engine, to learn its mass. */
  public static void addForMass(Body body, List<Convex> convexes, double density) {
    Fixture fixture = new Fixture(0, false, new BitSet());
    fixture.density = density;
    fixture.setPieces(body, convexes);
    body.fixtures.add(fixture);
  }

  void setPieces(Body on, List<Convex> convexes) {
    Piece[] made = new Piece[convexes.size()];
    for (int i = 0; i < made.length; i++) {
      made[i] = new Piece(this, on, i, convexes.get(i));
    }
    pieces = List.of(made);
  }

  /** Whether each is in a category that the other meets. */
  public boolean accepts(Fixture other) {
    return (categories & other.meets) != 0 && (other.categories & meets) != 0;
  }

  /** The index of its pair with the other, or -1 less the index where that pair belongs. */
  int indexOfPair(Fixture other) {
    int low = 0;
    int high = pairs.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int found = pairs.get(middle).other(this).key;
      if (found == other.key) {
        return middle;
      } else if (found < other.key) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -1 - low;
  }
}
