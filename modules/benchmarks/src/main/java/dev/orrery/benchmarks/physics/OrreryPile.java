package dev.orrery.benchmarks.physics;

import dev.orrery.benchmarks.workload.WorldSubject;
import dev.orrery.physics.Collider;
import dev.orrery.physics.Physics;
import dev.orrery.physics.PhysicsModule;
import dev.orrery.physics.RigidBody;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** The pile in a world, with every body kept awake. */
class OrreryPile extends WorldSubject {
  final List<RigidBody> bodies = new ArrayList<>();

  OrreryPile(int size) {
    super(new PhysicsModule(), new SnapshotModule());
    Pile.tiles().forEach(this::create);
    for (Pile.Spot spot : Pile.bodies(size)) {
      bodies.add(create(spot).add(RigidBody.class).setCanSleep(false));
    }
    for (int i = 0; i < Pile.SETTLING_STEPS; i++) {
      world.update(DT);
    }
  }

  @Override
  public final void observe(DoubleConsumer values) {
    bodies.forEach(body -> values.accept(body.ownerTransform().y()));
  }

  private GameObject create(Pile.Spot spot) {
    GameObject object = world.createObject("");
    object.transform().setPosition(spot.x(), spot.y());
    Collider collider = object.add(Collider.class).setFriction(Pile.FRICTION);
    if (spot.round()) {
      collider.setCircle(0.5f);
    }
    return object;
  }

  /** The same level once the pile has fallen asleep. */
  static final class AtRest extends OrreryPile {
    private static final int MAX_STEPS = 10_000;

    AtRest(int size) {
      super(size);
      bodies.forEach(body -> body.setCanSleep(true));
      for (int i = 0; world.module(Physics.class).awakeCount() > 0; i++) {
        if (i == MAX_STEPS) {
          throw new IllegalStateException("The pile has not come to rest in " + i + " steps.");
        }
        world.update(DT);
      }
    }
  }

  /** Captures the whole world, and restores it to a moment at which every body was elsewhere. */
  static final class Rollback extends OrreryPile {
    private static final int WARM_UP_STEPS = 64;

    private final Snapshots snapshots = world.module(Snapshots.class);
    private final Snapshot scratch = snapshots.capture();
    private Snapshot next = snapshots.capture();
    private Snapshot current;

    Rollback(int size) {
      super(size);
      for (int i = 0; i < 8; i++) {
        world.update(DT);
      }
      current = snapshots.capture();
      // The other subjects are warmed up by their settling steps.
      for (int i = 0; i < WARM_UP_STEPS; i++) {
        step();
      }
    }

    @Override
    public void step() {
      snapshots.capture(scratch);
      snapshots.restore(next);
      Snapshot left = current;
      current = next;
      next = left;
    }
  }
}
