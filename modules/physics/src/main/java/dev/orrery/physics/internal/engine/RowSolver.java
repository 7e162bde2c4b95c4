package dev.orrery.physics.internal.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Solves the rows of an island's joints together.
 *
 * <p>One row at a time, a light rope would need thousands of iterations to hold a heavy weight. So
 * each pass goes through the rows one at a time to learn which are at a bound, and then solves the
 * others exactly. A row touches only its neighbours, which keeps the matrix narrow and the cost in
 * proportion to the length of a rope.
 */
final class RowSolver {
  /** Added to the diagonal, so that rows which repeat each other can be solved. */
  private static final double REGULARIZATION = 1e-7;

  /** A matrix that is wider on average, as a large net has, would cost more than it gains. */
  private static final int MAX_WIDTH = 64;

  private static final int MAX_BOUND_HITS = 4;

  final List<Row> rows = new ArrayList<>();

  private final boolean positions;
  private final List<Row> free = new ArrayList<>();
  private boolean factored;
  private boolean tooWide;

  // The factors L and D of the matrix. Row i holds the columns from firstColumn[i] to i.
  private double[] factors = new double[0];
  private int[] firstColumn = new int[0];
  private int[] offsets = new int[0];
  private double[] changes = new double[0];

  /** A solver moves either the bodies' position corrections or their velocities. */
  RowSolver(boolean positions) {
    this.positions = positions;
  }

  /** Records that the rows or the masses have changed, and applies the amounts so far. */
  void start() {
    factored = false;
    for (Row row : rows) {
      push(row, row.amount);
    }
  }

  /** Improves the amounts, and returns whether they were good already. */
  boolean pass() {
    double change = 0;
    for (int i = 0; i < rows.size(); i++) {
      change += solveAlone(rows.get(i));
    }
    for (int i = rows.size() - 1; i >= 0; i--) {
      change += solveAlone(rows.get(i));
    }
    boolean solved = false;
    for (int hits = 0; !solved && hits < MAX_BOUND_HITS && factorFreeRows(); hits++) {
      solved = solveFreeRows();
    }
    return change < 1e-9;
  }

  /** Returns by how much the row's speed changes. */
  private double solveAlone(Row row) {
    double response = row.response() + row.softness;
    double amount = Math.max(row.min, Math.min(row.max, row.amount + residual(row) / response));
    double change = amount - row.amount;
    push(row, change);
    row.amount = amount;
    return Math.abs(change) * response;
  }

  private boolean factorFreeRows() {
    int count = 0;
    for (Row row : rows) {
      if (row.amount > row.min && row.amount < row.max) {
        if (count == free.size()) {
          free.add(row);
          factored = false;
        } else if (free.set(count, row) != row) {
          factored = false;
        }
        count++;
      }
    }
    if (count < free.size()) {
      free.subList(count, free.size()).clear();
      factored = false;
    }
    if (!factored) {
      factored = true;
      tooWide = !layOut();
      if (!tooWide) {
        factor();
      }
    }
    return !tooWide;
  }

  private boolean layOut() {
    int count = free.size();
    if (offsets.length < count) {
      offsets = new int[2 * count];
      firstColumn = new int[2 * count];
      changes = new double[2 * count];
    }
    for (int i = count - 1; i >= 0; i--) {
      free.get(i).joint.a.firstRow = i;
      free.get(i).joint.b.firstRow = i;
    }
    int size = 0;
    long work = 0;
    for (int i = 0; i < count && work <= (long) MAX_WIDTH * MAX_WIDTH * count; i++) {
      Constraint joint = free.get(i).joint;
      firstColumn[i] =
          Math.min(joint.a.dynamic ? joint.a.firstRow : i, joint.b.dynamic ? joint.b.firstRow : i);
      int width = i - firstColumn[i] + 1;
      offsets[i] = size - firstColumn[i];
      size += width;
      work += (long) width * width;
    }
    if (factors.length < size) {
      factors = Arrays.copyOf(factors, 2 * size);
    }
    return work <= (long) MAX_WIDTH * MAX_WIDTH * count;
  }

  private void factor() {
    for (int i = 0; i < free.size(); i++) {
      Row row = free.get(i);
      int at = offsets[i];
      // First the row of L times D, and then L itself and the diagonal.
      for (int j = firstColumn[i]; j < i; j++) {
        double sum = coupling(row, free.get(j));
        for (int k = Math.max(firstColumn[i], firstColumn[j]); k < j; k++) {
          sum -= factors[at + k] * factors[offsets[j] + k];
        }
        factors[at + j] = sum;
      }
      double own = row.response() + row.softness;
      double diagonal = own;
      for (int j = firstColumn[i]; j < i; j++) {
        double scaled = factors[at + j];
        factors[at + j] = scaled / factors[offsets[j] + j];
        diagonal -= scaled * factors[at + j];
      }
      factors[at + i] = Math.max(0, diagonal) + REGULARIZATION * own;
    }
  }

  /**
   * Moves toward the exact solution, and returns whether it got there before a row met its bound.
   */
  private boolean solveFreeRows() {
    int count = free.size();
    for (int i = 0; i < count; i++) {
      double sum = residual(free.get(i));
      for (int j = firstColumn[i]; j < i; j++) {
        sum -= factors[offsets[i] + j] * changes[j];
      }
      changes[i] = sum;
    }
    for (int i = 0; i < count; i++) {
      changes[i] /= factors[offsets[i] + i];
    }
    double share = 1;
    int blocker = -1;
    for (int i = count - 1; i >= 0; i--) {
      for (int j = firstColumn[i]; j < i; j++) {
        changes[j] -= factors[offsets[i] + j] * changes[i];
      }
      Row row = free.get(i);
      double room = Math.abs((changes[i] > 0 ? row.max : row.min) - row.amount);
      if (Math.abs(changes[i]) * share > room) {
        share = room / Math.abs(changes[i]);
        blocker = i;
      }
    }
    for (int i = 0; i < count; i++) {
      Row row = free.get(i);
      double bound = changes[i] > 0 ? row.max : row.min;
      double amount = i == blocker ? bound : row.amount + share * changes[i];
      push(row, amount - row.amount);
      row.amount = amount;
    }
    return blocker < 0;
  }

  /** How much a unit impulse of one row moves the other, through the bodies that they share. */
  private static double coupling(Row one, Row other) {
    Constraint left = one.joint;
    Constraint right = other.joint;
    double linear = one.x * other.x + one.y * other.y;
    return through(left.a, right.a, linear, one.leverA * other.leverA)
        + through(left.b, right.b, linear, one.leverB * other.leverB)
        - through(left.a, right.b, linear, one.leverA * other.leverB)
        - through(left.b, right.a, linear, one.leverB * other.leverA);
  }

  private static double through(Body one, Body other, double linear, double angular) {
    return one == other ? one.inverseMass * linear + one.inverseInertia * angular : 0;
  }

  private double residual(Row row) {
    return row.target
        - row.measure(motionOf(row.joint.a), motionOf(row.joint.b))
        - row.softness * row.amount;
  }

  private void push(Row row, double impulse) {
    Constraint joint = row.joint;
    row.push(joint.a, motionOf(joint.a), joint.b, motionOf(joint.b), impulse);
  }

  private Motion motionOf(Body body) {
    return positions ? body.correction : body.velocity;
  }
}
