package dev.orrery.world.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The local and global transforms of all nodes, in two flat arrays.
 *
 * <p>A write marks its subtree stale, and stops wherever that is stale already. A read recomputes
 * the stale ancestors it needs, and {@link #flush} the rest. So the descendants of a stale node are
 * always stale, and the work is in proportion to what moved.
 */
public final class Transforms {
  private static final int PAGE_BITS = 8;

  private final Hierarchy tree;
  private final Interpolation interpolation;
  private final SparseBits stale = new SparseBits();
  private final List<SparseBits> trackers = new ArrayList<>();
  private final IntArrayList path = new IntArrayList(0);
  private final float[] identityLocal = Affine.identityLocal();
  private final float[] identityMatrix = Affine.identityMatrix();
  private float[] local = {};
  private float[] global = {};

  // Writes made in ASYNC. These are bytes because threads can set neighbouring bytes, but not
  // neighbouring bits, without a lock.
  private byte[] touched = {};
  private byte[] touchedPages = {};
  private boolean anyTouched;

  public Transforms(Hierarchy tree) {
    this.tree = tree;
    this.interpolation = new Interpolation(tree);
  }

  /** Gives a new node the identity transform. */
  public void add(int node) {
    if (node >= touched.length) {
      int capacity = Capacity.above(node);
      local = Arrays.copyOf(local, capacity * Affine.LOCAL);
      global = Arrays.copyOf(global, capacity * Affine.MATRIX);
      touched = Arrays.copyOf(touched, capacity);
      touchedPages = Arrays.copyOf(touchedPages, (capacity >>> PAGE_BITS) + 1);
    }
    System.arraycopy(identityLocal, 0, local, node * Affine.LOCAL, Affine.LOCAL);
    System.arraycopy(identityMatrix, 0, global, node * Affine.MATRIX, Affine.MATRIX);
    if (interpolation.isUsed()) {
      interpolation.reset(node);
    }
  }

  public void remove(int node) {
    stale.clear(node);
    for (int i = 0; i < trackers.size(); i++) {
      trackers.get(i).clear(node);
    }
  }

  public float[] locals() {
    return local;
  }

  /** The global matrices as they stand; see {@link #resolve}. */
  public float[] globals() {
    return global;
  }

  public float[] identityLocal() {
    return identityLocal;
  }

  public float[] identityMatrix() {
    return identityMatrix;
  }

  public Interpolation interpolation() {
    return interpolation;
  }

  /** Each of these sets gets the bit of every node whose global matrix is recomputed. */
  public List<SparseBits> trackers() {
    return trackers;
  }

  public void invalidate(int root) {
    int node = root;
    while (node != Hierarchy.NONE) {
      if (stale.get(node)) {
        node = tree.skipping(node, root);
      } else {
        stale.set(node);
        node = tree.following(node, root);
      }
    }
  }

  /** Notes a write from any thread. Globals do not follow until {@link #applyTouches}. */
  public void touch(int node) {
    touched[node] = 1;
    if (touchedPages[node >>> PAGE_BITS] == 0) {
      touchedPages[node >>> PAGE_BITS] = 1;
      anyTouched = true;
    }
  }

  public void applyTouches() {
    if (!anyTouched) {
      return;
    }
    anyTouched = false;
    for (int page = 0; page < touchedPages.length; page++) {
      if (touchedPages[page] != 0) {
        touchedPages[page] = 0;
        int end = Math.min(touched.length, (page + 1) << PAGE_BITS);
        for (int node = page << PAGE_BITS; node < end; node++) {
          if (touched[node] != 0) {
            touched[node] = 0;
            if (tree.object(node) != Hierarchy.NONE) {
              invalidate(node);
            }
          }
        }
      }
    }
  }

  /** Makes one node's global matrix current. */
  public void resolve(int node) {
    if (!stale.get(node)) {
      return;
    }
    int parent = tree.parent(node);
    if (parent != Hierarchy.NONE && stale.get(parent)) {
      resolveFromTheTop(parent);
    }
    recompute(node, parent);
  }

  private void resolveFromTheTop(int node) {
    for (int at = node; at != Hierarchy.NONE && stale.get(at); at = tree.parent(at)) {
      path.add(at);
    }
    while (!path.isEmpty()) {
      int at = path.popInt();
      recompute(at, tree.parent(at));
    }
  }

  /** Makes every global matrix current, in memory order. */
  public void flush() {
    for (int node = stale.next(0); node >= 0; node = stale.next(node)) {
      resolve(node);
    }
  }

  private void recompute(int node, int parent) {
    if (interpolation.isUsed()) {
      interpolation.moving(node, parent, global);
    }
    Affine.compose(
        local, node * Affine.LOCAL, global, parent * Affine.MATRIX, node * Affine.MATRIX);
    stale.clear(node);
    for (int i = 0; i < trackers.size(); i++) {
      trackers.get(i).set(node);
    }
  }

  /** Forgets the motion of the last step. What was moved between steps is not blended. */
  public void beginStep() {
    if (interpolation.isUsed()) {
      flush();
      interpolation.beginStep();
    }
  }

  public void setInterpolated(int node, boolean on) {
    interpolation.set(node, on);
    teleport(node);
    invalidate(node);
  }

  public void teleport(int root) {
    if (interpolation.isUsed()) {
      for (int node = root; node != Hierarchy.NONE; node = tree.following(node, root)) {
        interpolation.snap(node);
      }
    }
  }
}
