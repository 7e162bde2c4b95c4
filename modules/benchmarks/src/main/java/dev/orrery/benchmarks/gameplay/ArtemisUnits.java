package dev.orrery.benchmarks.gameplay;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.orrery.benchmarks.peer.Armor;
import dev.orrery.benchmarks.peer.ArtemisWorlds;
import dev.orrery.benchmarks.peer.Health;
import dev.orrery.benchmarks.peer.Odometer;
import dev.orrery.benchmarks.peer.PeerComponent;
import dev.orrery.benchmarks.peer.Position;
import dev.orrery.benchmarks.peer.Speed;
import dev.orrery.benchmarks.peer.Velocity;
import dev.orrery.benchmarks.workload.Seeds;
import dev.orrery.benchmarks.workload.Subject;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** An artemis-odb world of units, with a subclass for each workload. */
abstract class ArtemisUnits implements Subject {
  final World world;
  final ComponentMapper<Position> positions;
  final ComponentMapper<Health> healths;
  final ComponentMapper<Speed> speeds;
  private final ComponentMapper<Armor> armors;
  private final Archetype archetype;
  final int[] ids;

  /** Spawns the units, each also with the given types. */
  ArtemisUnits(int size, List<Class<? extends PeerComponent>> more) {
    world = ArtemisWorlds.running(size, this::update);
    positions = world.getMapper(Position.class);
    healths = world.getMapper(Health.class);
    speeds = world.getMapper(Speed.class);
    armors = world.getMapper(Armor.class);
    ArchetypeBuilder types =
        new ArchetypeBuilder()
            .add(Position.class)
            .add(Health.class)
            .add(Speed.class)
            .add(Armor.class);
    more.forEach(types::add);
    archetype = types.build(world);
    ids = IntStream.range(0, size).map(this::spawn).toArray();
  }

  final int spawn(int unit) {
    int id = world.create(archetype);
    positions.get(id).set(Seeds.x(unit), Seeds.y(unit));
    healths.get(id).set(Units.HEALTH);
    speeds.get(id).set(Seeds.speed(unit));
    armors.get(id).set(Units.ARMOR);
    return id;
  }

  /** The work of the world's only system. */
  void update() {}

  @Override
  public void step() {
    world.process();
  }

  @Override
  public void observe(DoubleConsumer values) {
    for (int id :
        ArtemisWorlds.ids(ArtemisWorlds.having(world, Position.class, Health.class)).toArray()) {
      Position position = positions.get(id);
      values.accept(
          Units.digest(
              position.x,
              position.y,
              healths.get(id).points,
              speeds.get(id).value,
              armors.get(id).points));
    }
  }

  static final class OwnTransform extends ArtemisUnits {
    private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
    private final EntitySubscription movers =
        ArtemisWorlds.having(world, Position.class, Velocity.class);

    OwnTransform(int size) {
      super(size, List.of(Velocity.class));
      for (int unit = 0; unit < size; unit++) {
        velocities.get(ids[unit]).set(Seeds.speed(unit), 1);
      }
    }

    @Override
    void update() {
      IntBag entities = movers.getEntities();
      int[] data = entities.getData();
      for (int i = 0, count = entities.size(); i < count; i++) {
        Velocity velocity = velocities.get(data[i]);
        Position position = positions.get(data[i]);
        position.x += velocity.x * DT;
        position.y += velocity.y * DT;
      }
    }
  }

  static final class Sibling extends ArtemisUnits {
    private final ComponentMapper<Odometer> odometers = world.getMapper(Odometer.class);
    private final EntitySubscription travellers =
        ArtemisWorlds.having(world, Odometer.class, Speed.class);

    Sibling(int size) {
      super(size, List.of(Odometer.class));
    }

    @Override
    void update() {
      IntBag entities = travellers.getEntities();
      int[] data = entities.getData();
      for (int i = 0, count = entities.size(); i < count; i++) {
        odometers.get(data[i]).distance += speeds.get(data[i]).value * DT;
      }
    }

    @Override
    public void observe(DoubleConsumer values) {
      for (int id : ids) {
        values.accept(positions.get(id).x + odometers.get(id).distance);
      }
    }
  }

  static final class Send extends ArtemisUnits {
    Send(int size) {
      super(size, List.of());
      world.process();
    }

    @Override
    public void step() {
      for (int id : ids) {
        healths.get(id).points -= Units.HIT.damage();
      }
    }
  }

  static final class Respawn extends ArtemisUnits {
    private int wave;

    Respawn(int size) {
      super(size, List.of());
      world.process();
    }

    @Override
    public void step() {
      wave++;
      for (int i = 0; i < ids.length; i++) {
        world.delete(ids[i]);
        ids[i] = spawn(wave + i);
      }
      world.process();
    }
  }
}
