package dev.orrery.snapshot.generated;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.Source;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.snapshot.Snapshot;
import dev.orrery.snapshot.SnapshotModule;
import dev.orrery.snapshot.Snapshots;
import dev.orrery.world.Component;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldBinder;
import dev.orrery.world.WorldFactory;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A world of made-up classes and values must behave after a restore or a load as it did after the
 * capture. The judge is what the game's own code sees. {@code -Dgenerated.programs=500} runs more.
 */
class GeneratedWorldsTest {
  private static final int TURNS = 40;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("generated.programs", 12));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void worldBehavesTheSameAfterARestoreOrALoad(long seed, @TempDir Path folder) throws Exception {
    Program program = new Program(seed, folder);
    WorldFactory worlds =
        Guice.createInjector(
                new SnapshotModule(),
                binder -> {
                  ComponentBinder.on(binder).noUpdate(Unit.class);
                  program.components.forEach(
                      each ->
                          ComponentBinder.on(binder)
                              .noUpdate(each.type.asSubclass(Component.class)));
                  WorldBinder.on(binder).resource(program.resource.type);
                  SceneBinder.on(binder)
                      .comparator("rank", Unit.BY_RANK)
                      .comparator("health", Unit.BY_HEALTH);
                })
            .getInstance(WorldFactory.class);
    World world = worlds.create(RunMode.SIMULATION);
    World other = worlds.create(RunMode.SIMULATION);
    World undisturbed = worlds.create(RunMode.SIMULATION);
    Snapshots snapshots = world.module(Snapshots.class);
    Snapshot snapshot = snapshots.capture();

    for (long round = 0; round < 6; round++) {
      long inputs = seed * 100 + round;
      snapshots.capture(snapshot);
      long checksum = snapshots.checksum();
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      world.module(SavedGames.class).save(file);
      List<String> expected = Game.play(program, undisturbed, inputs, TURNS);
      Consumer<World> playsAsExpected =
          played -> {
            long before = played.module(Snapshots.class).checksum();
            List<String> turns = Game.play(program, played, inputs, TURNS);
            IntStream.range(0, TURNS)
                .forEach(
                    turn ->
                        assertThat(turns.get(turn))
                            .as("turn %s of%n%s", turn, program)
                            .isEqualTo(expected.get(turn)));
            assertThat(before).isEqualTo(checksum);
          };

      playsAsExpected.accept(world);
      snapshots.restore(snapshot);
      Game.play(program, world, -inputs, TURNS);
      snapshots.restore(snapshot);
      playsAsExpected.accept(world);
      assertThat(other.module(SavedGames.class).load(Source.of("game", file.toByteArray())))
          .isEmpty();
      playsAsExpected.accept(other);
      assertThat(snapshots.firstDifference(other)).isNull();
      assertThat(snapshot.checksum()).isEqualTo(checksum);
      other.module(Snapshots.class).restore(snapshot.toBytes());
      playsAsExpected.accept(other);
    }
  }
}
