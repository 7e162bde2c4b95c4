package dev.orrery.physics.internal.link;

import com.google.inject.Inject;
import dev.orrery.physics.internal.engine.Table;
import dev.orrery.world.Component;
import dev.orrery.world.WorldModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** The started joints of all kinds, in the order of their keys. */
public final class Joints extends WorldModule {
  public final JointBodies bodies;

  private final Map<Class<?>, ToLongFunction<Component>> keysByType = new HashMap<>();
  private final SortedMap<Long, StartedJoint> started = new TreeMap<>();

  @Inject
  Joints(JointBodies bodies) {
    this.bodies = bodies;
  }

  /** Registers how the joints of one type get their keys. */
  public <J extends Component> void addType(Class<J> type, ToLongFunction<J> keys) {
    keysByType.put(type, joint -> keys.applyAsLong(type.cast(joint)));
  }

  /** Returns a number that no other joint has, and that is the same after a restore. */
  public long keyOf(Component joint) {
    return Objects.requireNonNull(keysByType.get(joint.getClass())).applyAsLong(joint);
  }

  public void add(long key, StartedJoint joint) {
    started.put(key, joint);
  }

  public void remove(long key) {
    started.remove(key);
  }

  public boolean isEmpty() {
    return started.isEmpty();
  }

  public void beforeStep() {
    started.values().forEach(StartedJoint::beforeStep);
  }

  public void afterStep() {
    List<StartedJoint> broken = new ArrayList<>();
    for (StartedJoint joint : started.values()) {
      joint.afterStep();
      if (joint.isBroken()) {
        broken.add(joint);
      }
    }
    broken.forEach(StartedJoint::disableAndNotify);
  }

  public Table save() {
    Table.Cursor out =
        Table.create(started.size(), StartedJoint.SAVED_IDS, StartedJoint.SAVED_NUMBERS);
    started.values().forEach(joint -> joint.save(out));
    return out.table();
  }

  public void load(Table saved) {
    started.values().forEach(StartedJoint::reset);
    saved.forEachRow(
        (key, in) -> {
          StartedJoint joint = started.get(key);
          if (joint != null) {
            joint.load(in);
          }
        });
  }
}
