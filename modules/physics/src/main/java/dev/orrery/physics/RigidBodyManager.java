package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.physics.internal.engine.PendingForces;
import dev.orrery.physics.internal.engine.Table;
import java.util.ArrayList;
import java.util.List;

/** Gives a {@link RigidBody} its body for as long as it is started. */
final class RigidBodyManager extends ComponentManager<RigidBody> {
  private final Bodies bodies;

  @Inject
  RigidBodyManager(Bodies bodies) {
    super(RigidBody.class);
    this.bodies = bodies;
  }

  @Override
  protected void onSimulationStarted(RigidBody rigid) {
    // Slots are part of a world's state, so keys made of them are the same after a restore.
    LinkedBody link = bodies.start(rigid, 2 * slotOf(rigid));
    rigid.link = link;
    bodies.check(link);
  }

  @Override
  protected void onSimulationStopped(RigidBody rigid) {
    rigid.pushes.clear();
    if (rigid.link != null) {
      bodies.stop(rigid.link);
      rigid.link = null;
    }
  }

  /** Discards the pending forces, for a step that takes no time. */
  void clearForces() {
    active().forEach(rigid -> rigid.pushes.clearForces());
  }

  /** One row for each rigid body that has pending forces or impulses, started or not. */
  Table savePushes() {
    List<RigidBody> pushed = new ArrayList<>();
    for (int slot = 0; slot < slotCount(); slot++) {
      RigidBody rigid = atSlot(slot);
      if (rigid != null && !rigid.pushes.isEmpty()) {
        pushed.add(rigid);
      }
    }
    Table.Cursor out = Table.create(pushed.size(), 1, PendingForces.SAVED_NUMBERS);
    for (RigidBody rigid : pushed) {
      out.ids().put(slotOf(rigid));
      rigid.pushes.save(out.numbers());
    }
    return out.table();
  }

  void loadPushes(Table saved) {
    all().forEach(rigid -> rigid.pushes.clear());
    saved.forEachRow(
        (slot, in) -> {
          RigidBody rigid = slot >= 0 && slot < slotCount() ? atSlot((int) slot) : null;
          if (rigid != null) {
            rigid.pushes.load(in.numbers());
          }
        });
  }
}
