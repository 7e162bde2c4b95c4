package dev.orrery.physics;

import com.google.inject.AbstractModule;
import dev.orrery.draw.DrawModule;
import dev.orrery.draw.edit.EditBinder;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.physics.internal.joint.JointBindings;
import dev.orrery.physics.internal.link.JointBodies;
import dev.orrery.physics.joint.Joint;
import dev.orrery.world.WorldBinder;

/**
 * Gives each world {@link Physics}, and the {@link RigidBody}, {@link Collider}, {@link Trigger},
 * {@link Joint}, {@link CharacterMover} and {@link PhysicsSettings} components.
 *
 * <pre>{@code
 * install(new PhysicsModule());
 *
 * floor.add(Collider.class).setBox(40, 1);
 * crate.add(Collider.class).setBox(1, 1);
 * crate.add(RigidBody.class);
 * }</pre>
 *
 * <p>It installs {@link DrawModule} too, for outlines. Installing it twice is harmless.
 */
public final class PhysicsModule extends AbstractModule {
  /** Makes the module. A world's settings are in its {@link PhysicsSettings}. */
  public PhysicsModule() {}

  @Override
  protected void configure() {
    install(new DrawModule());
    ComponentBinder components = ComponentBinder.on(binder());
    components.custom(RigidBody.class, RigidBodyManager.class);
    components.custom(Collider.class, ShapeManager.Colliders.class);
    components.custom(Trigger.class, ShapeManager.Triggers.class);
    components.custom(PhysicsSettings.class, SettingsManager.class);
    components.custom(CharacterMover.class, CharacterManager.class);
    components.hook(Collider.class, ShapeManager.ColliderEdits.class);
    components.hook(Trigger.class, ShapeManager.TriggerEdits.class);
    WorldBinder world = WorldBinder.on(binder());
    world.module(Bodies.class);
    world.module(ContactMessages.class);
    world.module(Outlines.class);
    world.module(Physics.class).to(Dyn4jPhysics.class);
    EditBinder edit = EditBinder.on(binder());
    edit.gizmo(Collider.class, ShapeGizmo.class);
    edit.gizmo(Trigger.class, ShapeGizmo.class);
    bind(JointBodies.class).to(Bodies.class);
    JointBindings.bind(binder());
  }
}
