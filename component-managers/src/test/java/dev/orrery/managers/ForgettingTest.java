package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.world.Component;
import dev.orrery.world.EventReader;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.UpdateFunction;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldChange;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Nothing is kept for what is gone. */
class ForgettingTest {
  record Noise() {}

  static final class Careless extends Component implements Updatable {
    Query hurt;
    EventReader<Noise> reader;

    @Override
    protected void onActivated() {
      hurt = world().module(Entities.class).query().changed(Data.HEALTH);
      reader = world().events(Noise.class).reader();
    }

    @Override
    public void update(float dt) {
      hurt.forEach(id -> {});
      ownerTransform();
      ownerComponent(Probe.class);
    }
  }

  private final World world =
      Worlds.simulation(
          components -> {
            Data.bind(components);
            components.simple(Careless.class, UpdateType.ALWAYS);
          },
          binder -> WorldBinder.on(binder).events(Noise.class));

  private <T> WeakReference<T> afterALife(Function<Careless, T> part) {
    Careless careless = world.createObject("").add(Careless.class);
    world.update(1);
    WeakReference<T> reference = new WeakReference<>(part.apply(careless));
    careless.owner().destroy();
    return reference;
  }

  @Test
  void aQueryForChangesGoesWithTheComponentThatMadeIt() {
    Garbage.assertCollected(afterALife(careless -> careless.hurt));
    Garbage.assertCollected(afterALife(careless -> careless.hurt));
  }

  @Test
  void aDestroyedComponentAndItsTransformAreLetGo() {
    world.createObject("survivor").add(Careless.class);

    Garbage.assertCollected(afterALife(careless -> careless));
    Garbage.assertCollected(afterALife(Component::ownerTransform));
  }

  @Test
  void aComponentThatOthersOnItsObjectAskedForIsLetGo() {
    GameObject object = world.createObject("");
    object.add(Careless.class);
    WeakReference<Probe> probe = new WeakReference<>(object.add(Probe.class));
    world.update(1);
    probe.get().destroy();

    Garbage.assertCollected(probe);
  }

  @Test
  void aComponentThatDiedBeforeItsFirstPassIsLetGoWithoutAnUpdate() {
    WeakReference<Probe> probe = new WeakReference<>(Probe.named(world, ""));
    probe.get().owner().destroy();

    Garbage.assertCollected(probe);
  }

  @Test
  void aReaderThatADestroyedComponentLeftOpenKeepsNoEvents() {
    Garbage.assertCollected(afterALife(careless -> careless.reader));
    WeakReference<Noise> noise = send(new Noise());

    Garbage.assertCollected(noise);
  }

  private WeakReference<Noise> send(Noise noise) {
    world.events(Noise.class).send(noise);
    return new WeakReference<>(noise);
  }

  @Test
  void aReaderThatOutlivesItsComponentGoesOnReading() {
    Careless careless = world.createObject("").add(Careless.class);
    world.update(1);
    careless.owner().destroy();
    System.gc();
    send(new Noise());
    List<Noise> read = new ArrayList<>();

    careless.reader.read(read::add);

    assertThat(read).hasSize(1);
  }

  @Test
  void tagsThatNoObjectHasAnyMoreAreForgotten() {
    GameObject keeper = world.createObject("");
    keeper.addTag(new Tag("kept"));
    WeakReference<String> name = tagAndDestroy("first squad of " + world.name());

    for (int squad = 0; squad < 2000; squad++) {
      tagAndDestroy("squad " + squad);
    }

    Garbage.assertCollected(name);
    assertThat(world.tagged(new Tag("kept"))).containsExactly(keeper);
  }

  private WeakReference<String> tagAndDestroy(String name) {
    Entities entities = world.module(Entities.class);
    entities.destroy(entities.spawn(Data.HEALTH.and(new Tag(name))));
    return new WeakReference<>(name);
  }

  @Test
  void aRemovedFunctionIsLetGoByThoseThatRanAfterIt() {
    world.profiler().setEnabled(true);
    WeakReference<UpdateFunction> first =
        new WeakReference<>(Worlds.schedule(world, "first", step -> {}));
    Worlds.schedule(world, "second", step -> {}).after(first.get());
    world.update(1);
    first.get().remove();
    world.update(1);

    Garbage.assertCollected(first);
  }

  static final class Spy extends Component {
    EventReader<WorldChange> reader;

    @Override
    protected void onInitialize() {
      reader = world().events(WorldChange.class).reader();
    }
  }

  @Test
  void theChangeFeedStopsOnceItsLastReaderIsGone() {
    World watched =
        Worlds.simulation(
            components -> components.noUpdate(Spy.class),
            binder -> WorldBinder.on(binder).events(WorldChange.class));
    WeakReference<Spy> spy = new WeakReference<>(watched.createObject("").add(Spy.class));
    watched.update(1);
    watched.clear();
    Garbage.assertCollected(spy);
    WeakReference<String> name =
        new WeakReference<>(watched.createObject("in " + watched.name()).name());
    watched.clear();

    Garbage.assertCollected(name);
  }
}
