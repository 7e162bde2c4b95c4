package dev.orrery.physics.internal.joint;

import com.google.inject.Binder;
import dev.orrery.draw.edit.EditBinder;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.physics.internal.link.Joints;
import dev.orrery.physics.joint.DistanceJoint;
import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.physics.joint.SliderJoint;
import dev.orrery.physics.joint.SpringJoint;
import dev.orrery.physics.joint.WeldJoint;
import dev.orrery.world.WorldBinder;

/** The part of the physics module that binds joints. */
public final class JointBindings {
  private JointBindings() {}

  public static void bind(Binder binder) {
    ComponentBinder components = ComponentBinder.on(binder);
    components.custom(HingeJoint.class, JointManager.Hinges.class);
    components.custom(SliderJoint.class, JointManager.Sliders.class);
    components.custom(WeldJoint.class, JointManager.Welds.class);
    components.custom(DistanceJoint.class, JointManager.Distances.class);
    components.custom(SpringJoint.class, JointManager.Springs.class);
    WorldBinder.on(binder).module(Joints.class);
    binder.bind(JointOutlines.class);
    EditBinder edit = EditBinder.on(binder);
    edit.gizmo(HingeJoint.class, JointGizmo.class);
    edit.gizmo(SliderJoint.class, JointGizmo.class);
    edit.gizmo(WeldJoint.class, JointGizmo.class);
    edit.gizmo(DistanceJoint.class, JointGizmo.class);
    edit.gizmo(SpringJoint.class, JointGizmo.class);
  }
}
