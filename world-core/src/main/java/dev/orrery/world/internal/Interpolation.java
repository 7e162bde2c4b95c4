package dev.orrery.world.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.joml.Matrix4f;

/** Remembers, for the nodes that opted in and moved in this step, where they were before. */
public final class Interpolation {
  private static final int OWN = 1;
  private static final int INHERITED = 2;
  private static final int BLENDING = 4;
  private static final int SNAPPED = 8;

  private final Hierarchy tree;
  private final IntArrayList moved = new IntArrayList(0);
  private final float[] blended = new float[Affine.MATRIX];
  private byte[] flags = {};
  private float[] previous = {};

  Interpolation(Hierarchy tree) {
    this.tree = tree;
  }

  /** False until a node opts in; until then no other method needs calling. */
  boolean isUsed() {
    return flags.length > 0;
  }

  public boolean isOn(int node) {
    return node < flags.length && (flags[node] & OWN) != 0;
  }

  void set(int node, boolean on) {
    reserve(tree.extent() - 1);
    flags[node] = (byte) (on ? flags[node] | OWN : flags[node] & ~OWN);
  }

  /** Starts a node afresh; it has no past to blend from. */
  void reset(int node) {
    reserve(node);
    flags[node] = 0;
    snap(node);
  }

  private void reserve(int node) {
    if (node >= flags.length) {
      flags = Arrays.copyOf(flags, Capacity.above(node));
      previous = Arrays.copyOf(previous, flags.length * Affine.MATRIX);
    }
  }

  /** Called with parents first, just before a node's global matrix is overwritten. */
  void moving(int node, int parent, float[] global) {
    int state = flags[node] & ~INHERITED;
    if (parent != Hierarchy.NONE && (flags[parent] & (OWN | INHERITED)) != 0) {
      state |= INHERITED;
    }
    if (state != 0 && (state & (BLENDING | SNAPPED)) == 0) {
      int offset = node * Affine.MATRIX;
      System.arraycopy(global, offset, previous, offset, Affine.MATRIX);
      moved.add(node);
      state |= BLENDING;
    }
    flags[node] = (byte) state;
  }

  void snap(int node) {
    if ((flags[node] & (BLENDING | SNAPPED)) == 0) {
      moved.add(node);
    }
    flags[node] = (byte) ((flags[node] & ~BLENDING) | SNAPPED);
  }

  void beginStep() {
    for (int i = 0; i < moved.size(); i++) {
      int node = moved.getInt(i);
      flags[node] = (byte) (flags[node] & (OWN | INHERITED));
    }
    moved.clear();
  }

  public boolean isBlending(int node) {
    return node < flags.length && (flags[node] & BLENDING) != 0;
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
