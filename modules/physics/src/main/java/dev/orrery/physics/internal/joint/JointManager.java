package dev.orrery.physics.internal.joint;

import com.google.inject.Inject;
import dev.orrery.managers.ComponentManager;
import dev.orrery.physics.internal.link.Joints;
import dev.orrery.physics.joint.DistanceJoint;
import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.physics.joint.Joint;
import dev.orrery.physics.joint.SliderJoint;
import dev.orrery.physics.joint.SpringJoint;
import dev.orrery.physics.joint.WeldJoint;
import dev.orrery.world.Schedule;

/** Holds the joints of one kind, and gives each its key. */
abstract class JointManager<J extends Joint<J>> extends ComponentManager<J> {
  /** Leaves room for more kinds, since keys are in saved games. */
  private static final int KINDS = 16;

  private final Joints joints;
  private final int kind;

  JointManager(Class<J> type, int kind, Joints joints) {
    super(type);
    this.joints = joints;
    this.kind = kind;
  }

  @Override
  protected void initialize(Schedule schedule) {
    // Slots are part of a world's state, so keys made of them are the same after a restore.
    joints.addType(type(), joint -> (long) KINDS * slotOf(joint) + kind);
  }

  static final class Hinges extends JointManager<HingeJoint> {
    @Inject
    Hinges(Joints joints) {
      super(HingeJoint.class, 0, joints);
    }
  }

  static final class Sliders extends JointManager<SliderJoint> {
    @Inject
    Sliders(Joints joints) {
      super(SliderJoint.class, 1, joints);
    }
  }

  static final class Welds extends JointManager<WeldJoint> {
    @Inject
    Welds(Joints joints) {
      super(WeldJoint.class, 2, joints);
    }
  }

  static final class Distances extends JointManager<DistanceJoint> {
    @Inject
    Distances(Joints joints) {
      super(DistanceJoint.class, 3, joints);
    }
  }

  static final class Springs extends JointManager<SpringJoint> {
    @Inject
    Springs(Joints joints) {
      super(SpringJoint.class, 4, joints);
    }
  }
}
