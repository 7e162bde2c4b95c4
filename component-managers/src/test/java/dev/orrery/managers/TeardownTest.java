package dev.orrery.managers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.inject.Inject;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is thrown, and however long a chain of callbacks is, nothing is left half destroyed. */
class TeardownTest {
  private static final int CHAIN = 20_000;

  static final class Unprintable extends RuntimeException {
    private static final long serialVersionUID = 1;

    @Override
    public String getMessage() {
      throw new AssertionError("no message");
    }
  }

  static final class Hydra implements Hook<Data.Health> {
    @Inject Entities entities;

    @Override
    public void onRemove(long id, Data.Health health) {
      entities.destroy(entities.spawn(Data.HEALTH));
    }
  }

  static final class Greedy extends ComponentManager<Probe> {
    Runnable onGrowth = () -> {};

    Greedy() {
      super(Probe.class);
    }

    @Override
    protected void onCapacityGrown(int capacity) {
      onGrowth.run();
    }
  }

  private final WorldFactory worlds = Worlds.factory(Data::bind);

  static Stream<Consumer<GameObject>> ends() {
    return Stream.of(
        GameObject::destroy,
        root -> root.world().clear(),
        root -> root.world().close(),
        root -> root.world().module(Entities.class).destroy(new long[] {root.id()}));
  }

  @ParameterizedTest
  @MethodSource("ends")
  void teardownFinishesThoughTheErrorHandlerThrowsAnError(Consumer<GameObject> end) {
    World world =
        worlds
            .builder(RunMode.SIMULATION)
            .errorHandler(
                failure -> {
                  throw new AssertionError(failure);
                })
            .create();
    Probe root = Probe.named(world, "root");
    List<Probe> children =
        Stream.generate(() -> root.child("child").failOnce("deactivated")).limit(5).toList();
    world.update(1);

    Throwable thrown = catchThrowable(() -> end.accept(root.owner()));

    assertThat(thrown).isInstanceOf(AssertionError.class);
    assertThat(thrown.getSuppressed()).hasSize(4);
    assertThat(children)
        .allSatisfy(child -> assertThat(child.callbacks()).isEqualTo(Probe.CALLBACKS));
    assertThat(world.objectCount()).isZero();
  }

  @Test
  void teardownFinishesThoughAnExceptionCannotBePrinted() {
    World world = worlds.create(RunMode.SIMULATION);
    Probe probe =
        Probe.named(world, "a")
            .on(
                "stopped",
                () -> {
                  throw new Unprintable();
                });
    world.update(1);

    assertThat(catchThrowable(probe.owner()::destroy).getMessage())
        .contains(Unprintable.class.getName());
    assertThat(probe.callbacks()).isEqualTo(Probe.CALLBACKS);
    assertThat(world.objectCount()).isZero();
  }

  @Test
  void aLongChainOfObjectsThatDestroyEachOtherEndsWithoutAnError() {
    List<Probe> links = chain(next -> next.owner().destroy());

    assertThat(links).allMatch(link -> link.callbacks().equals(Probe.CALLBACKS));
    assertThat(links.get(0).world().objectCount()).isZero();
  }

  @Test
  void aLongChainOfComponentsThatDestroyEachOtherEndsWithoutAnError() {
    assertThat(chain(Probe::destroy))
        .allMatch(
            link ->
                link.callbacks().equals(Probe.CALLBACKS) && link.owner().components().isEmpty());
  }

  @Test
  void aLongChainThatDisablesEachOtherEndsWithoutAnError() {
    assertThat(chain(next -> next.setEnabled(false)))
        .allMatch(link -> link.count("deactivated") == 1);
    assertThat(chain(next -> next.owner().setEnabled(false)))
        .allMatch(link -> link.count("deactivated") == 1);
  }

  /** Lets each link end the next as it is deactivated, and ends the first. */
  private List<Probe> chain(Consumer<Probe> end) {
    World world = worlds.create(RunMode.SIMULATION);
    List<Probe> links = Stream.generate(() -> Probe.named(world, "")).limit(CHAIN).toList();
    for (int i = 1; i < CHAIN; i++) {
      Probe next = links.get(i);
      links.get(i - 1).on("deactivated", () -> end.accept(next));
    }
    world.update(1);
    end.accept(links.get(0));
    return links;
  }

  @Test
  void anEndlessTeardownGetsAnErrorAndLeavesNothingDying() {
    World world =
        Worlds.simulation(
            components -> {
              components.data(Data.Health.class);
              components.hook(Data.Health.class, Hydra.class);
            });
    Entities entities = world.module(Entities.class);

    assertThatThrownBy(() -> entities.destroy(entities.spawn(Data.HEALTH)))
        .hasMessageContainingAll("Endless teardown", "Hydra", "give the chain an end");
    assertThat(world.roots()).hasSize(world.objectCount());
  }

  @Test
  void aManagerThatDestroysTheObjectWhileGrowingLeavesNoComponentBehind() {
    World world = Worlds.simulation(components -> components.custom(Probe.class, Greedy.class));
    GameObject victim = world.createObject("victim");
    world.module(Greedy.class).onGrowth = victim::destroy;

    assertThatThrownBy(() -> victim.add(Probe.class))
        .hasMessageContaining("\"victim\" is destroyed");
    assertThat(world.createObject("heir").components()).isEmpty();
    assertThat(world.module(Greedy.class).size()).isZero();
  }

  @Test
  void aManagerWhoseGrowthEndedInAnErrorIsAskedAgain() {
    World world = Worlds.simulation(components -> components.custom(Probe.class, Greedy.class));
    AtomicInteger calls = new AtomicInteger();
    world.module(Greedy.class).onGrowth =
        () -> {
          if (calls.incrementAndGet() == 1) {
            throw new OutOfMemoryError("pretended");
          }
        };

    assertThatThrownBy(() -> Probe.named(world, "first")).isInstanceOf(OutOfMemoryError.class);
    Probe.named(world, "second");

    assertThat(calls).hasValue(2);
  }
}
