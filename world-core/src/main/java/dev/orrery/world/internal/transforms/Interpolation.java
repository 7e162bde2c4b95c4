package dev.orrery.world.internal.transforms;

import dev.orrery.world.internal.base.Capacity;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Matrix4f;

/** Remembers, for the nodes that opted in and moved in this step, where they were before. */
public final class Interpolation {
  /** The node opted in. */
  private static final int OWN = 1;

  /** An ancestor opted in. */
  private static final int INHERITED = 2;

  /** The node has moved in this step, and {@link #previous} has where it was. */
  private static final int MOVED = 4;

  /** This step's motion of the node and its descendants shows as a jump. */
  private static final int SNAPPED = 8;

  /** The node has appeared since this step began. */
  private static final int APPEARED = 16;

  /** This is the first whole step since the node appeared. */
  private static final int NEW = 32;

  /** The node is in {@link #listed}. */
  private static final int LISTED = 64;

  /** The cosine of the widest turn in one step that is interpolated, about 154 degrees. */
  private static final float WIDEST_TURN = -0.9f;

  private final Hierarchy tree;
  private final float[] blended = new float[Affine.MATRIX];

  // The nodes whose flags change when the next step begins.
  private final IntArrayList listed = new IntArrayList(0);

  private byte[] flags = {};
  private float[] previous = {};

  Interpolation(Hierarchy tree) {
    this.tree = tree;
  }

  /** False until a node opts in; until then only the methods that read may be called. */
  boolean isUsed() {
    return flags.length > 0;
  }

  public boolean isOn(int node) {
    return has(node, OWN);
  }

  boolean isNew(int node) {
    return has(node, NEW);
  }

  public boolean isBlending(int node) {
    return has(node, MOVED) && !has(node, SNAPPED);
  }

  private boolean has(int node, int flag) {
    return node < flags.length && (flags[node] & flag) != 0;
  }

  void set(int node, boolean on) {
    if (!isUsed()) {
      for (int each = tree.extent() - 1; each >= 0; each--) {
        add(each);
      }
    }
    flags[node] = (byte) (on ? flags[node] | OWN : flags[node] & ~OWN);
  }

  /** Resets a new node, which has no previous transform to blend from. */
  void add(int node) {
    if (node >= flags.length) {
      flags = Arrays.copyOf(flags, Capacity.above(node));
      previous = Arrays.copyOf(previous, flags.length * Affine.MATRIX);
    }
    flags[node] = (byte) (flags[node] & LISTED);
    markNew(node);
  }

  void markNew(int node) {
    setFlags(node, APPEARED | SNAPPED);
  }

  void snap(int node) {
    setFlags(node, SNAPPED);
  }

  /** Like {@link #snap}, but safe in an ASYNC batch, since a new node is listed already. */
  void snapNew(int node) {
    flags[node] = (byte) (flags[node] | SNAPPED);
  }

  void snapNewThatMoved() {
    for (int i = 0; i < listed.size(); i++) {
      int node = listed.getInt(i);
      if (isNew(node) && has(node, MOVED)) {
        snapNew(node);
      }
    }
  }

  private void setFlags(int node, int added) {
    if (!has(node, LISTED)) {
      listed.add(node);
    }
    flags[node] = (byte) (flags[node] | added | LISTED);
  }

  /** A restore shows as a jump: there is no motion to interpolate. Any node may be new. */
  void restore(int nodes, BitSet optedIn) {
    for (int node = nodes - 1; node >= 0; node--) {
      add(node);
      flags[node] = (byte) (LISTED | SNAPPED | APPEARED | (optedIn.get(node) ? OWN : 0));
    }
  }

  /**
   * Called with parents first, just before a node's global matrix is overwritten. Returns whether
   * it blends.
   */
  boolean moving(int node, int parent, float[] global) {
    int above = parent == Hierarchy.NONE ? 0 : flags[parent];
    flags[node] =
        (byte)
            ((above & (OWN | INHERITED)) != 0 ? flags[node] | INHERITED : flags[node] & ~INHERITED);
    if ((above & SNAPPED) != 0) {
      snap(node);
    }
    if (has(node, OWN | INHERITED) && !has(node, MOVED | SNAPPED)) {
      int offset = node * Affine.MATRIX;
      System.arraycopy(global, offset, previous, offset, Affine.MATRIX);
      setFlags(node, MOVED);
    }
    return isBlending(node);
  }

  /** A mirror or a half turn has no poses in between: a blend would squash the object flat. */
  void snapIfFlipped(int node, float[] global) {
    int x = node * Affine.MATRIX;
    int y = x + 3;
    int z = x + 6;
    if (isReversed(global, x)
        || isReversed(global, y)
        || isReversed(global, z)
        || (Affine.length(global, z) == 0 && facesAway(global, x, y))
        || Affine.determinant(previous, x) * Affine.determinant(global, x) < 0) {
      snap(node);
    }
  }

  /**
   * Whether the cross product of two axes points the other way now. It stands in for a z axis of
   * length 0.
   */
  private boolean facesAway(float[] global, int x, int y) {
    return dot(global, x, x) * dot(global, y, y) < dot(global, x, y) * dot(global, y, x);
  }

  private boolean isReversed(float[] global, int axis) {
    float dot = dot(global, axis, axis);
    return dot < 0
        && dot < WIDEST_TURN * Affine.length(previous, axis) * Affine.length(global, axis);
  }

  private float dot(float[] global, int before, int now) {
    return previous[before] * global[now]
        + previous[before + 1] * global[now + 1]
        + previous[before + 2] * global[now + 2];
  }

  void beginStep() {
    int kept = 0;
    for (int i = 0; i < listed.size(); i++) {
      int node = listed.getInt(i);
      boolean appeared = has(node, APPEARED);
      flags[node] = (byte) ((flags[node] & (OWN | INHERITED)) | (appeared ? NEW | LISTED : 0));
      if (appeared) {
        listed.set(kept++, node);
      }
    }
    listed.size(kept);
  }

  /** Writes the matrix between a blending node's previous and present one. */
  public Matrix4f blend(int node, float[] global, float alpha, Matrix4f result) {
    float[] dest = blended;
    int offset = node * Affine.MATRIX;
    for (int i = 0; i < Affine.MATRIX; i++) {
      dest[i] = previous[offset + i] + (global[offset + i] - previous[offset + i]) * alpha;
    }
    // Blending a turning axis shortens it, which would make spinning things pulse.
    for (int axis = 0; axis < Affine.TRANSLATION; axis += 3) {
      float before = Affine.length(previous, offset + axis);
      float wanted = before + (Affine.length(global, offset + axis) - before) * alpha;
      float actual = Affine.length(dest, axis);
      for (int i = axis; i < axis + 3; i++) {
        dest[i] = actual > 0 ? dest[i] * (wanted / actual) : global[offset + i];
      }
    }
    return Affine.toMatrix(dest, 0, result);
  }
}
