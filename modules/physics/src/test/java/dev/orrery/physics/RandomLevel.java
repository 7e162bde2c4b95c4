package dev.orrery.physics;

import com.google.inject.Module;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.Updatable;
import dev.orrery.managers.UpdateType;
import dev.orrery.physics.joint.DistanceJoint;
import dev.orrery.physics.joint.HingeJoint;
import dev.orrery.physics.joint.Joint;
import dev.orrery.physics.joint.SliderJoint;
import dev.orrery.physics.joint.SpringJoint;
import dev.orrery.physics.joint.WeldJoint;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.joml.Vector2f;

/** A level with some of everything, and edits for each of its steps. Both follow from a seed. */
final class RandomLevel {
  /** Folds all that physics tells its object into a field, where checksums see it. */
  static final class Witness extends Component implements Updatable {
    long heard;
    int open;
    boolean fragile;

    @OnMessage
    void on(Record message) {
      String name = message.getClass().getSimpleName();
      heard = 31 * heard + name.hashCode();
      open += name.endsWith("Began") || name.endsWith("Entered") ? 1 : 0;
      open -= name.endsWith("Ended") || name.endsWith("Exited") ? 1 : 0;
      if (message instanceof ContactBegan contact) {
        heard += contact.other().owner().id() + Float.floatToIntBits(contact.speed() + contact.x());
        if (fragile && contact.speed() > 4) {
          contact.collider().destroy();
        }
      }
    }

    @Override
    public void update(float dt) {
      RigidBody rigid = owner().get(RigidBody.class);
      if (rigid != null) {
        heard += rigid.contacts().size() + (rigid.isSleeping() ? 7 : 0);
      }
      CharacterMover mover = owner().get(CharacterMover.class);
      if (mover != null && mover.isActive()) {
        long tick = world().clock().tick();
        float fall = mover.velocity(new Vector2f()).y - 20 * dt;
        mover.setVelocity(
            tick / 70 % 2 == 0 ? 4 : -4, mover.isOnFloor() && tick % 50 == 0 ? 9 : fall);
        heard += mover.moveAndSlide(dt).size() + (tick % 33 == 0 && mover.dropThrough() ? 5 : 0);
      }
    }
  }

  private static final WorldFactory WORLDS = WorldFactory.of(module());

  private final long seed;
  private SplittableRandom random;

  RandomLevel(long seed) {
    this.seed = seed;
  }

  static Module module() {
    return binder -> {
      binder.install(new PhysicsModule());
      binder.install(new SnapshotModule());
      ComponentBinder.on(binder).simple(Witness.class, UpdateType.WHEN_SIMULATING);
    };
  }

  static World newWorld() {
    return WORLDS
        .builder(RunMode.SIMULATION)
        .errorHandler(
            failure -> {
              // Edits can leave a joint with nothing to move, which must stop nothing else.
              if (!failure.getMessage().contains("Cannot attach")) {
                throw failure;
              }
            })
        .create();
  }

  World build(World world) {
    random = new SplittableRandom(seed);
    GameObject settings = world.createObject("settings");
    settings.setKey("settings");
    settings.add(PhysicsSettings.class).setCategoryNames("solid", "ghost");
    for (int x = -15; x < 15; x++) {
      object(world, x, -0.5f).add(Collider.class);
    }
    object(world, 0, 0)
        .add(Collider.class)
        .setChain(-15, 30, -15, 0, -12, -1, 12, -1, 14, 0, 14, 30);
    object(world, -9, 0).add(Collider.class).setPolygon(0, 0, 4, 0, 4, 2, 3, 0.5f, 2, 1);
    object(world, 0, 2).add(Collider.class).setBox(6, 0.2f).setOneWay(true);
    object(world, 0, 9).add(Collider.class).setCategories("ghost").setMeets("ghost");
    for (int i = 0; i < 4; i++) {
      GameObject stacked = object(world, 11, 0.5f + i);
      stacked.add(Collider.class);
      stacked.add(RigidBody.class);
    }
    GameObject previous = null;
    for (int i = 0; i < 6; i++) {
      GameObject link = object(world, 3 + 0.5f * i, 7);
      link.add(Collider.class).setCapsule(0.6f, 0.15f);
      link.add(RigidBody.class);
      link.add(HingeJoint.class).setAnchor(-0.25f, 0).setOther(previous);
      previous = link;
    }
    character(world);
    for (int i = 0; i < 20; i++) {
      spawn(world);
    }
    return world;
  }

  /** The edits that come before a step. There are two rounds, to capture in between. */
  void edit(World world, int round, Runnable afterEach) {
    random = new SplittableRandom(seed * 1_000_003 + world.clock().tick() * 2 + round);
    // Quiet stretches let bodies fall asleep.
    int count = world.clock().tick() % 150 > 70 ? 0 : random.nextInt(3);
    GameObject object = pick(world);
    for (int i = 0; i < count; i++) {
      object = object.isAlive() && random.nextBoolean() ? object : pick(world);
      edit(world, object);
      afterEach.run();
    }
  }

  void step(World world) {
    world.update(world.clock().tick() % 41 == 40 ? 0.05f : 1 / 60f);
  }

  void play(World world, int steps) {
    for (int i = 0; i < steps; i++) {
      edit(world, 0, () -> {});
      edit(world, 1, () -> {});
      step(world);
    }
  }

  private void edit(World world, GameObject object) {
    switch (random.nextInt(22)) {
      case 0, 1 -> spawn(world);
      case 2 -> object.destroy();
      case 3 -> object.setEnabled(!object.isEnabled());
      case 4 ->
          with(
              object,
              Component.class,
              each -> each.setEnabled(each instanceof Witness || !each.isEnabled()));
      case 5 -> object.transform().translate(between(-2, 2), between(0, 2));
      case 6 -> object.transform().rotateZ(between(-1, 1));
      case 7 -> object.transform().setScale(random.nextBoolean() ? 1 : -1, between(0.7f, 1.3f));
      case 8 -> object.transform().rotateY((float) Math.PI);
      case 9 ->
          with(
              object, RigidBody.class, it -> it.applyImpulse(between(-3, 3), 3, between(-9, 9), 1));
      case 10 ->
          with(object, RigidBody.class, it -> it.applyForce(between(-50, 50), 50).applyTorque(2));
      case 11 ->
          with(
              object,
              RigidBody.class,
              it ->
                  it.setMotion(
                      random.nextBoolean()
                          ? RigidBody.Motion.DYNAMIC
                          : RigidBody.Motion.KINEMATIC));
      case 12 -> with(object, Collider.class, it -> form(it).setDensity(between(0.5f, 3)));
      case 13 ->
          with(
              object,
              Collider.class,
              it -> it.setCategories(random.nextInt(1, 4)).setFriction(between(0, 1)));
      case 14 -> reparent(object, pick(world));
      case 15 -> join(object, random.nextBoolean() ? null : pick(world));
      case 16 -> with(object, HingeJoint.class, it -> it.setMotor(between(-3, 3), between(0, 20)));
      case 17 ->
          world.clock().setSpeed(new float[] {0, 0.01f, 0.5f, 1, 1, 1, 1, 3}[random.nextInt(8)]);
      case 18 ->
          with(
              world.requireByKey("settings"),
              PhysicsSettings.class,
              it -> it.setGravity(0, -random.nextInt(9, 12)));
      case 19 -> with(object, Collider.class, Component::destroy);
      // Moving there and back leaves nothing changed, whoever looked in between.
      case 20 ->
          object
              .transform()
              .setPosition(object.transform().y(), object.transform().x())
              .setPosition(object.transform().y(), object.transform().x());
      default -> form(object.add(Collider.class)).setCenter(between(-0.5f, 0.5f), 0);
    }
    world.clock().setSpeed(world.clock().tick() % 150 > 60 ? 1 : world.clock().speed());
  }

  private void spawn(World world) {
    GameObject object = object(world, between(-13, 8), between(1, 12));
    object.transform().setRotationZ(between(-3, 3));
    int kind = random.nextInt(12);
    if (kind == 0) {
      character(world);
    } else if (kind < 3) {
      form(object.add(Trigger.class))
          .setNoticesFixed(random.nextBoolean())
          .setNoticesTriggers(random.nextBoolean());
    } else {
      form(object.add(Collider.class)).setRestitution(random.nextInt(3) * 0.3f);
      object.require(Witness.class).fragile = kind == 3;
      RigidBody rigid =
          object.add(RigidBody.class).setAngularVelocity(between(-2, 2)).setDamping(0, 1);
      switch (kind) {
        case 4 -> rigid.setBullet(true).setVelocity(between(-90, 90), -40);
        case 5 ->
            rigid
                .setMotion(RigidBody.Motion.KINEMATIC)
                .setVelocity(0, -0.5f)
                .setReportsAllContacts(true);
        case 6 -> form(object.createChild("part").add(Collider.class)).setCenter(0.8f, 0);
        case 7, 8 -> join(object, pick(world));
        default -> rigid.applyImpulse(between(-1, 1), 0);
      }
    }
  }

  private void character(World world) {
    GameObject object = object(world, between(-4, 4), 4);
    object.add(Collider.class).setCapsule(0.6f, 1.5f);
    object.add(CharacterMover.class);
  }

  private void join(GameObject object, GameObject other) {
    Joint<?> joint =
        switch (random.nextInt(6)) {
          case 0 -> object.add(HingeJoint.class).setLimits(-1, 0.5f);
          case 1 -> object.add(SliderJoint.class).setLimits(-1, 2).setMotor(1, 5);
          case 2 -> object.add(WeldJoint.class);
          case 3 -> object.add(DistanceJoint.class);
          case 4 -> object.add(DistanceJoint.class).setLimits(0, 6);
          default -> object.add(SpringJoint.class).setCollides(true);
        };
    joint.setOther(other).setAnchor(between(-0.5f, 0.5f), 0).setBreakForce(between(20, 900));
  }

  private <S extends PhysicsShape<S>> S form(S shape) {
    return switch (random.nextInt(5)) {
      case 0 -> shape.setCircle(between(0.2f, 0.7f));
      case 1 -> shape.setCapsule(between(0.3f, 1.5f), between(0.3f, 1.5f));
      case 2 -> shape.setPolygon(0, 0, 1, 0, 1, 0.4f, 0.4f, 0.4f, 0.4f, 1, 0, 1);
      default -> shape.setBox(between(0.4f, 1.5f), between(0.4f, 1.5f));
    };
  }

  private static void reparent(GameObject object, GameObject parent) {
    if (object.parent() != null) {
      object.setParent(null);
    } else if (object != parent && parent.parent() == null) {
      object.setParent(parent);
    }
  }

  private <C> void with(GameObject object, Class<C> type, Consumer<C> action) {
    List<C> all = object.components(type);
    if (!all.isEmpty()) {
      action.accept(all.get(random.nextInt(all.size())));
    }
  }

  private GameObject pick(World world) {
    List<GameObject> all = everything(world);
    all.remove(world.requireByKey("settings"));
    return all.get(random.nextInt(all.size()));
  }

  static List<GameObject> everything(World world) {
    List<GameObject> all = new ArrayList<>(world.roots());
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).children());
    }
    return all;
  }

  private static GameObject object(World world, float x, float y) {
    GameObject object = world.createObject("");
    object.transform().setPosition(x, y);
    object.add(Witness.class);
    return object;
  }

  private float between(float low, float high) {
    return low + (high - low) * (float) random.nextDouble();
  }
}
