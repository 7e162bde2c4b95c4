package dev.orrery.world.internal.transforms;

import dev.orrery.world.internal.base.Capacity;
import dev.orrery.world.internal.base.Guard;
import dev.orrery.world.internal.base.SparseBits;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The local and global transforms of all nodes, in two flat arrays.
 *
 * <p>A write marks its subtree stale, and stops wherever that is stale already. A read recomputes
 * the stale ancestors it needs, and {@link #flush} the rest. A matrix that nothing reads is never
 * computed. So the descendants of a stale node are always at least as stale, and the work is in
 * proportion to what moved. A change of position leaves the axes of the subtree's matrices as they
 * are, and so takes a fifth of the arithmetic.
 */
public final class Transforms {
  /** A change that outdates only the translation of a global matrix. */
  public static final byte POSITION_DIRTY = 1;

  /** A change that outdates all of it. */
  public static final byte MATRIX_DIRTY = 2;

  private static final byte CURRENT = 0;
  private static final int PAGE_BITS = 8;

  private final Hierarchy tree;
  private final Guard guard;
  private final Interpolation interpolation;
  private final SparseBits unflushed = new SparseBits();

  // Weak, so that a tracker which was dropped without being closed costs nothing.
  private final List<WeakReference<SparseBits>> trackers = new ArrayList<>();

  private final IntArrayList path = new IntArrayList(0);
  private final float[] identityLocal = Affine.identityLocal();
  private final float[] identityMatrix = Affine.identityMatrix();
  private float[] local = {};
  private float[] global = {};
  private byte[] staleness = {};

  // Writes made in ASYNC. These are bytes because threads can set neighbouring bytes, but not
  // neighbouring bits, without a lock.
  private byte[] touched = {};
  private byte[] touchedPages = {};
  private boolean anyTouched;

  private boolean flushSkipped;

  public Transforms(Hierarchy tree, Guard guard) {
    this.tree = tree;
    this.guard = guard;
    this.interpolation = new Interpolation(tree);
  }

  /** Gives a new node the identity transform. */
  public void add(int node) {
    if (node >= touched.length) {
      grow(Capacity.above(node));
    }
    Affine.setIdentity(local, node * Affine.LOCAL, global, node * Affine.MATRIX);
    if (interpolation.isUsed()) {
      interpolation.add(node);
    }
  }

  private void grow(int capacity) {
    local = Arrays.copyOf(local, capacity * Affine.LOCAL);
    global = Arrays.copyOf(global, capacity * Affine.MATRIX);
    staleness = Arrays.copyOf(staleness, capacity);
    unflushed.reserve(capacity);
    touched = Arrays.copyOf(touched, capacity);
    touchedPages = Arrays.copyOf(touchedPages, (capacity >>> PAGE_BITS) + 1);
  }

  public void remove(int node) {
    staleness[node] = CURRENT;
    unflushed.clear(node);
    for (int i = 0; i < trackers.size(); i++) {
      SparseBits moved = trackers.get(i).get();
      if (moved != null) {
        moved.clear(node);
      }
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

  /**
   * From now on, each flush gives this set the bit of every node that has been stale since the
   * last.
   */
  public void addTracker(SparseBits moved) {
    if (flushSkipped) {
      // What moved in earlier steps must not be reported to the new tracker.
      flush();
    }
    trackers.add(new WeakReference<>(moved));
  }

  public void removeTracker(SparseBits moved) {
    trackers.removeIf(tracker -> tracker.refersTo(moved));
  }

  /**
   * Notes that a node's local transform is about to be written. Returns false, and does nothing,
   * without a node or outside the usual phases and thread.
   */
  public boolean tryWrite(int node, byte change) {
    int nodes = staleness.length;
    if (node < 0 || node >= nodes || !guard.allowsChange()) {
      return false;
    }
    invalidate(node, change);
    return true;
  }

  /** Like {@link #tryWrite}, and also moves the node. */
  public boolean tryTranslate(int node, float x, float y) {
    int nodes = staleness.length;
    if (node < 0 || node >= nodes || !guard.allowsChange()) {
      return false;
    }
    float[] values = local;
    int at = node * Affine.LOCAL;
    values[at + 1] += y;
    values[at] += x;
    if (staleness[node] == CURRENT) {
      markStale(node, POSITION_DIRTY);
    }
    return true;
  }

  /** Notes that a node is about to be given a position, as opposed to being moved by an amount. */
  public void beforePlacing(int node) {
    if (interpolation.isUsed() && node >= 0 && interpolation.isNew(node)) {
      int at = node * Affine.LOCAL;
      if (local[at] == 0 && local[at + 1] == 0 && local[at + 2] == 0) {
        interpolation.snapNew(node);
      }
    }
  }

  /** The global matrices, with this node's current unless ASYNC is running. */
  public float[] globalsFor(int node) {
    if (!guard.isAsync()) {
      resolve(node);
    }
    return global;
  }

  public void invalidate(int node, byte change) {
    if (staleness[node] < change) {
      markStale(node, change);
    }
  }

  /** Marks every node stale, whatever it was before. */
  void invalidateAll() {
    for (int first = 0; first < tree.extent(); first += Long.SIZE) {
      long used = 0;
      for (int node = first, end = Math.min(first + Long.SIZE, tree.extent()); node < end; node++) {
        boolean inUse = tree.object(node) != Hierarchy.NONE;
        staleness[node] = inUse ? MATRIX_DIRTY : CURRENT;
        used |= inUse ? 1L << node : 0;
      }
      if (used != 0) {
        unflushed.setWord(first >>> 6, used);
      }
    }
  }

  private void markStale(int node, byte change) {
    staleness[node] = change;
    unflushed.set(node);
    if (tree.firstChild(node) != Hierarchy.NONE) {
      invalidateBelow(node, change);
    }
  }

  /** Marks all of a node's children in one go, and visits only those that have children too. */
  private void invalidateBelow(int root, byte change) {
    path.add(root);
    while (!path.isEmpty()) {
      int first = tree.firstChild(path.popInt());
      // Siblings are usually neighbours, so their bits are gathered a word at a time.
      int word = first >>> 6;
      long bits = 0;
      for (int child = first; child != Hierarchy.NONE; child = tree.nextSibling(child)) {
        if (child >>> 6 != word) {
          unflushed.setWord(word, bits);
          word = child >>> 6;
          bits = 0;
        }
        bits |= 1L << child;
        if (staleness[child] < change) {
          staleness[child] = change;
          if (tree.firstChild(child) != Hierarchy.NONE) {
            path.add(child);
          }
        }
      }
      unflushed.setWord(word, bits);
    }
  }

  /** Notes a write from any thread. Globals do not follow until {@link #applyTouches}. */
  public void touch(int node, byte change) {
    touched[node] = (byte) Math.max(touched[node], change);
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
            if (tree.object(node) != Hierarchy.NONE) {
              invalidate(node, touched[node]);
            }
            touched[node] = 0;
          }
        }
      }
    }
  }

  /** Makes one node's global matrix current. */
  public void resolve(int node) {
    if (staleness[node] == CURRENT) {
      return;
    }
    int parent = tree.parent(node);
    if (isStale(parent)) {
      resolveFromTheTop(parent);
    }
    recompute(node, parent);
  }

  private boolean isStale(int node) {
    return node != Hierarchy.NONE && staleness[node] != CURRENT;
  }

  private void resolveFromTheTop(int node) {
    for (int at = node; isStale(at); at = tree.parent(at)) {
      path.add(at);
    }
    while (!path.isEmpty()) {
      int at = path.popInt();
      recompute(at, tree.parent(at));
    }
  }

  /** Makes every global matrix current, in memory order. */
  public void flush() {
    flushSkipped = false;
    if (!trackers.isEmpty()) {
      trackers.removeIf(tracker -> tracker.refersTo(null));
    }
    for (int first = unflushed.next(0); first >= 0; first = unflushed.next(first)) {
      flushWord(first >>> 6);
    }
  }

  /**
   * Called after the phases that move things. The matrices are computed later, when they are read.
   */
  public void endMotion() {
    flushSkipped = true;
  }

  private void flushWord(int word) {
    long nodes = unflushed.words()[word];
    unflushed.clearWord(word, nodes);
    for (long left = nodes; left != 0; left &= left - 1) {
      resolve((word << 6) + Long.numberOfTrailingZeros(left));
    }
    for (int i = 0; i < trackers.size(); i++) {
      SparseBits moved = trackers.get(i).get();
      if (moved != null) {
        moved.setWord(word, nodes);
      }
    }
  }

  private void recompute(int node, int parent) {
    boolean blends = interpolation.isUsed() && interpolation.moving(node, parent, global);
    int from = node * Affine.LOCAL;
    if (staleness[node] == MATRIX_DIRTY) {
      Affine.composeAxes(local, from, global, parent * Affine.MATRIX, node * Affine.MATRIX);
      if (blends) {
        interpolation.snapIfFlipped(node, global);
      }
    }
    Affine.composeTranslation(local, from, global, parent * Affine.MATRIX, node * Affine.MATRIX);
    staleness[node] = CURRENT;
  }

  /** Forgets the motion of the last step. What was moved between steps is not blended. */
  public void beginStep() {
    if (interpolation.isUsed()) {
      flush();
      interpolation.beginStep();
    }
  }

  /** Shows as a jump whatever the opening callbacks at the start of a step did to new objects. */
  public void afterOpeningCallbacks() {
    if (interpolation.isUsed()) {
      flush();
      interpolation.snapNewThatMoved();
    }
  }

  public void setInterpolated(int node, boolean on) {
    interpolation.set(node, on);
    teleport(node);
  }

  /**
   * Shows this step's motion of a subtree as a jump. The descendants learn of it when they are
   * recomputed.
   */
  public void teleport(int root) {
    if (interpolation.isUsed()) {
      interpolation.snap(root);
      invalidate(root, POSITION_DIRTY);
    }
  }

  /** An object that becomes active was not shown before, so it is like a new one. */
  public void appearing(int node) {
    if (interpolation.isUsed()) {
      interpolation.markNew(node);
    }
  }
}
