package dev.orrery.spatial;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.Hook;
import dev.orrery.world.GameObject;
import dev.orrery.world.MoveTracker;
import dev.orrery.world.World;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Keeps a tree in step with the active {@link Bounds}. */
final class BoundsManager extends ComponentManager<Bounds> {
  /** Is called after a setter, and after the editor has written fields. */
  static final class Edits implements Hook<Bounds> {
    private final BoundsManager manager;

    @Inject
    Edits(BoundsManager manager) {
      this.manager = manager;
    }

    @Override
    public void onChange(long object, Bounds bounds) {
      manager.place(bounds);
    }
  }

  final Tree tree = new Tree();
  private final MoveTracker moves;
  private final Consumer<GameObject> placeAllOf = this::placeAllOf;
  private final Matrix4f matrix = new Matrix4f();
  private final Quaternionf rotation = new Quaternionf();
  private final Vector3f center = new Vector3f();
  private final Vector3f size = new Vector3f();

  @Inject
  BoundsManager(World world) {
    super(Bounds.class);
    moves = world.trackMoves();
  }

  /** Applies the moves since the last call. In ASYNC it does nothing. */
  void refresh() {
    moves.drain(placeAllOf);
  }

  @Override
  protected void onInitialize(Bounds bounds) {
    // The first of several that were added together chains them all.
    if (bounds.orderInOwner == 0) {
      link(bounds.owner());
    }
  }

  @Override
  protected void onActivated(Bounds bounds) {
    bounds.tracked = true;
    place(bounds);
  }

  @Override
  protected void onDeactivated(Bounds bounds) {
    bounds.tracked = false;
    tree.remove(bounds);
  }

  @Override
  protected void onDeinitialize(Bounds bounds) {
    Bounds previous = bounds.previousOfOwner;
    Bounds next = bounds.nextOfOwner;
    if (previous != null) {
      previous.nextOfOwner = next;
    }
    if (next != null) {
      next.previousOfOwner = previous;
    }
    bounds.previousOfOwner = null;
    bounds.nextOfOwner = null;
    bounds.worldBox = null;
  }

  @Override
  protected void onRestored() {
    for (Bounds bounds : all()) {
      bounds.orderInOwner = 0;
    }
    for (Bounds bounds : all()) {
      onInitialize(bounds);
      place(bounds);
    }
  }

  /** Chains an object's bounds in their order, so that a move finds them without making a list. */
  private static void link(GameObject owner) {
    Bounds previous = null;
    int order = 0;
    for (Bounds bounds : owner.components(Bounds.class)) {
      bounds.orderInOwner = ++order;
      bounds.previousOfOwner = previous;
      bounds.nextOfOwner = null;
      if (previous != null) {
        previous.nextOfOwner = bounds;
      }
      previous = bounds;
    }
  }

  private void placeAllOf(GameObject object) {
    RuntimeException first = null;
    for (Bounds at = object.get(Bounds.class); at != null; at = at.nextOfOwner) {
      try {
        place(at);
      } catch (RuntimeException refused) {
        // The move is reported only once, so the object's other bounds must follow it now.
        first = first == null ? refused : first;
      }
    }
    if (first != null) {
      throw first;
    }
  }

  private void place(Bounds bounds) {
    if (!bounds.tracked) {
      return;
    }
    try {
      bounds.checkFields();
      bounds.owner().transform().globalMatrix(matrix).transformPosition(bounds.center(center));
      float radius = bounds.shape() == Bounds.Shape.BOX ? fitBox(bounds) : fitSphere(bounds);
      if (!center.isFinite() || !Float.isFinite(radius)) {
        throw notFinite(bounds, radius);
      }
      tree.put(bounds, center.x, center.y, center.z, radius);
    } catch (RuntimeException refused) {
      tree.remove(bounds);
      throw refused;
    }
  }

  private float fitSphere(Bounds bounds) {
    bounds.worldBox = null;
    Matrix4f m = matrix;
    double x = Vector3d.lengthSquared(m.m00(), m.m01(), m.m02());
    double y = Vector3d.lengthSquared(m.m10(), m.m11(), m.m12());
    double z = Vector3d.lengthSquared(m.m20(), m.m21(), m.m22());
    return (float) (bounds.radius() * StrictMath.sqrt(Math.max(x, Math.max(y, z))));
  }

  private float fitBox(Bounds bounds) {
    if (bounds.worldBox == null) {
      bounds.worldBox = new OrientedBox();
    }
    OrientedBox box = bounds.worldBox;
    box.fit(center, bounds.size(size), matrix, bounds.owner().transform().globalRotation(rotation));
    return Math.nextUp((float) box.radius());
  }

  private IllegalStateException notFinite(Bounds bounds, float radius) {
    return new IllegalStateException(
        ("The Bounds of object %s are at (%s, %s, %s) with a radius of %s, but the spatial index"
                + " holds only finite ones. Give the object and its ancestors a finite position,"
                + " rotation and scale; until then no search finds it.")
            .formatted(bounds.owner(), center.x, center.y, center.z, radius));
  }
}
