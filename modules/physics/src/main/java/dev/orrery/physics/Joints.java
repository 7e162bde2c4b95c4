package dev.orrery.physics;

import com.google.inject.Inject;
import dev.orrery.physics.internal.engine.Table;
import dev.orrery.world.Phase;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** The started joints of all kinds, in the order of their keys. */
final class Joints extends WorldModule {
  private final Bodies bodies;
  private final SortedMap<Long, LinkedJoint> started = new TreeMap<>();

  @Inject
  Joints(Bodies bodies) {
    this.bodies = bodies;
  }

  boolean isEmpty() {
    return started.isEmpty();
  }

  void start(Joint<?> joint, long key) {
    joint.link = new LinkedJoint(bodies, joint, key);
    started.put(key, joint.link);
  }

  void stop(Joint<?> joint) {
    LinkedJoint link = joint.link;
    if (link != null) {
      link.letGo();
      started.remove(link.key);
      joint.link = null;
    }
  }

  void beforeStep() {
    started.values().forEach(LinkedJoint::beforeStep);
  }

  void afterStep() {
    List<Joint<?>> broken = new ArrayList<>();
    for (LinkedJoint link : started.values()) {
      link.afterStep();
      if (link.constraint.broken) {
        broken.add(link.joint);
      }
    }
    for (Joint<?> joint : broken) {
      joint.setEnabled(false);
      joint.owner().post(new JointBroke(joint), Phase.POST_TRANSFORM);
    }
  }

  Table save() {
    Table.Cursor out =
        Table.create(started.size(), LinkedJoint.SAVED_IDS, LinkedJoint.SAVED_NUMBERS);
    started.values().forEach(link -> link.save(out));
    return out.table();
  }

  void load(Table saved) {
    started.values().forEach(LinkedJoint::forget);
    saved.forEachRow(
        (key, in) -> {
          LinkedJoint link = started.get(key);
          if (link != null) {
            link.load(in);
          }
        });
  }
}
