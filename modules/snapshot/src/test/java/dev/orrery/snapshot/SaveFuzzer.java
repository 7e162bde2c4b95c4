package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.checksum;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.StoragePolicy;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.snapshot.arena.Arena;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldFactory;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A Jazzer target; docs/contributing.md has the command. Any exception from here is a finding. */
public final class SaveFuzzer {
  static final WorldFactory WORLDS =
      Arena.worlds(
          StoragePolicy.COMPACT,
          1,
          binder -> SceneBinder.on(binder).limits(Limits.DEFAULT.withObjects(10_000)));

  // Only ever given files that it refuses, since a new world takes longer than most inputs.
  private static final World UNTOUCHED = WORLDS.create(RunMode.SIMULATION);

  private SaveFuzzer() {}

  /** Gets the classes instrumented, which would otherwise count against the first input's time. */
  public static void fuzzerInitialize() {
    try (World world = WORLDS.create(RunMode.SIMULATION)) {
      Games.play(world, 1, 10);
      fuzzerTestOneInput(Games.save(world).getBytes(StandardCharsets.UTF_8));
    }
  }

  /** Any bytes are refused with the world unchanged, or give a world that saves and runs. */
  public static void fuzzerTestOneInput(byte[] bytes) {
    check(
        world -> world.module(SavedGames.class).load(Source.of("fuzzed", bytes)),
        world -> Games.load(world, Games.save(world)));
  }

  static void check(Consumer<World> load, Consumer<World> writeAndLoadAgain) {
    World world = WORLDS.create(RunMode.SIMULATION);
    try {
      load.accept(world);
      long loaded = checksum(world);
      writeAndLoadAgain.accept(world);
      assertThat(checksum(world)).isEqualTo(loaded);
      world.update(0.1f);
      world.close();
    } catch (SceneException refused) {
      assertThat(checksum(world)).as(refused.getMessage()).isEqualTo(checksum(UNTOUCHED));
    } catch (WorldException thrown) {
      if (!isOfTheGame(Objects.requireNonNull(thrown.getCause()))) {
        throw thrown;
      }
    }
  }

  /** A well-formed file can still hold what the game's own code trips over, such as a null list. */
  private static boolean isOfTheGame(Throwable cause) {
    return cause instanceof IllegalArgumentException
        || Stream.of(cause.getStackTrace())
            .map(StackTraceElement::getClassName)
            .filter(name -> name.startsWith("dev.orrery."))
            .limit(1)
            .anyMatch(name -> name.startsWith(Arena.class.getPackageName()));
  }
}
