package dev.orrery.snapshot;

import static dev.orrery.snapshot.Games.checksum;
import static dev.orrery.snapshot.Games.load;
import static dev.orrery.snapshot.Games.play;
import static dev.orrery.snapshot.Games.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.managers.ComponentSet;
import dev.orrery.managers.DataType;
import dev.orrery.managers.Entities;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.scene.SceneBinder;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.file.Value;
import dev.orrery.snapshot.arena.Arena;
import dev.orrery.snapshot.arena.Ledger;
import dev.orrery.world.Component;
import dev.orrery.world.FormerNames;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import dev.orrery.world.World;
import dev.orrery.world.WorldFactory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedGamesTest {
  private static final WorldFactory ARENA = Arena.worlds(StoragePolicy.COMPACT, 1);

  private static final String SMALL =
      """
      {"format": "orrery-save", "version": 1,
       "clock": {"tick": 9, "time": 1.5, "speed": 1}, "random": {"seed": "1", "state": "2"},
       "generations": [[1, 2], [-3, 1]], "freeIndices": [2],
       "objects": [
        {"id": "#0v1", "name": "gate", "node": 0, "children": ["#1v1"],
         "components": [{"type": "OldGate", "slot": 0, "fields": {"percent": 50, "guard": "#2v3!"}}]},
        {"id": "#1v1", "node": 1, "position": [1, 2, 0]}],
       "rows": [{"id": "#1v1", "data": {"Load": {"kg": 4}}}]}
      """;

  @FormerNames("OldGate")
  static final class Gate extends Component {
    float share;
    int added = 7;
    @Nullable GameObject guard;
  }

  private record Load(@FormerNames("kg") float mass) {}

  private static World small() {
    return Games.world(
        binder -> {
          ComponentBinder.on(binder).noUpdate(Gate.class);
          ComponentBinder.on(binder).data(Load.class);
          SceneBinder.on(binder).migration(Gate.class, 1, SavedGamesTest::percentToShare);
        });
  }

  private static Value percentToShare(Value fields) {
    return fields
        .without("percent")
        .with("share", Value.of(Objects.requireNonNull(fields.get("percent")).asFloat() / 100));
  }

  @Test
  void gameResumesExactlyInAnotherProcess(@TempDir Path folder) throws Exception {
    World world = ARENA.builder(RunMode.SIMULATION).seed(7).create();
    play(world, 7, 40);
    Path file = folder.resolve("new folder/arena.save.json");
    world.module(SavedGames.class).save(file);
    Path printed = folder.resolve("printed");
    Files.write(Path.of(file + ".bytes"), world.module(Snapshots.class).capture().toBytes());
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();

    Process other =
        new ProcessBuilder(
                java,
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=tr",
                "-cp",
                System.getProperty("java.class.path"),
                Resume.class.getName(),
                file.toString(),
                "40")
            .redirectErrorStream(true)
            .redirectOutput(printed.toFile())
            .start();

    try {
      assertThat(other.waitFor(5, TimeUnit.MINUTES)).isTrue();
    } finally {
      other.destroyForcibly();
    }
    List<Long> expected = play(world, 7, 40);
    assertThat(Files.readString(printed))
        .contains("from the file " + expected, "from the bytes " + expected);
  }

  private String fixture(String version) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(
            getClass().getResourceAsStream("/" + version + "/arena.save.json"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"v1", "v2"})
  void fileOfEachVersionLoadsWholeAndPlaysOn(String version) throws IOException {
    String text = fixture(version);
    World world = ARENA.create(RunMode.SIMULATION);

    assertThat(load(world, text)).isEmpty();

    assertThat(save(world)).isEqualToNormalizingNewlines(fixture("v2"));
    play(world, 7, 10);
    world.resource(Ledger.class).check(world);
  }

  @Test
  void aliasesAndMigrationsCarryAnOldFileOver() {
    World world = small();
    GameObject earlier = world.createObject("earlier");

    assertThat(load(world, SMALL)).isEmpty();

    Gate gate = world.roots().get(0).require(Gate.class);
    assertThat(earlier.isAlive()).isFalse();
    assertThat(gate.share).isEqualTo(0.5f);
    assertThat(gate.added).isEqualTo(7);
    assertThat(Objects.requireNonNull(gate.guard).isAlive()).isFalse();
    long child = gate.owner().children().get(0).id();
    assertThat(world.module(Entities.class).manager(DataType.of(Load.class)).get(child))
        .isEqualTo(new Load(4));
  }

  @Test
  void fileAsAPersonTypedItLoadsLikeACleanOne() {
    World clean = small();
    World typed = small();
    load(clean, SMALL);
    String text =
        "\uFEFF// mine\n"
            + SMALL
                .replace("\"rows\"", "\"ROWS\"")
                .replace("\"slot\": 0", "Slot: '0'")
                .replace("[2]", "[2,]")
                .replace("\n", "\r\n");

    typed
        .module(SavedGames.class)
        .load(Source.of("typed", text.getBytes(StandardCharsets.UTF_16LE)));

    assertThat(checksum(typed)).isEqualTo(checksum(clean));
  }

  @Test
  void unknownTypesAndFieldsAreReportedWithASuggestion() {
    List<Problem> problems =
        load(small(), SMALL.replace("\"Load\"", "\"Lood\"").replace("guard", "gaurd"));

    assertThat(problems).extracting(Problem::suggestion).containsExactly("Load", "guard");
    assertThat(problems.get(1).toString())
        .startsWith("game.save.json:6:")
        .contains("#0v1 \"gate\"", "Gate.gaurd");
  }

  @Test
  void wrongFileIsRefusedWithItsPlaceAndTheWorldUnchanged() {
    World world = small();
    GameObject kept = world.createObject("kept");
    long before = checksum(world);
    List<List<String>> faults =
        List.of(
            List.of("\"version\": 1", "\"version\": 3", "newer"),
            List.of("orrery-save", "orrery-scene", "\"orrery-save\" is needed"),
            List.of("[1, 2], ", "[1, 2000000000], ", "limit of 5000000"),
            List.of("\"freeIndices\": [2]", "\"freeIndices\": [1]", "listed as free"),
            List.of("\"node\": 1,", "\"node\": 1, \"children\": [\"#0v1\"],", "cycle"),
            List.of("\"node\": 1,", "\"node\": 0,", "Another object has node 0"),
            List.of("\"slot\": 0", "\"slot\": -1", "whole number from 0"),
            List.of("\"slot\": 0", "\"slot\": 0, \"enabled\": false", "not active"),
            List.of("#2v3!", "#2v4", "no object #2v4"),
            List.of("#2v3!", "#0v1/Gate", "is not a GameObject"),
            List.of("\"kg\": 4", "\"kg\": \"1,5\"", "comma"),
            List.of("\"data\"", "\"active\": false, \"data\"", "its row says otherwise"),
            List.of("\"speed\": 1", "\"speed\": 1e300", "too large"));

    for (List<String> fault : faults) {
      SceneException refusal =
          catchThrowableOfType(
              SceneException.class, () -> load(world, SMALL.replace(fault.get(0), fault.get(1))));
      assertThat(refusal).as(fault.get(1)).hasMessageContaining(fault.get(2));
      assertThat(refusal.problems()).allMatch(problem -> problem.line() > 0);
    }
    for (int length = 0; length < SMALL.lastIndexOf('}'); length++) {
      String cut = SMALL.substring(0, length);
      assertThatThrownBy(() -> load(world, cut)).isInstanceOf(SceneException.class);
    }

    assertThat(kept.isAlive()).isTrue();
    assertThat(checksum(world)).isEqualTo(before);
  }

  @Test
  void worldPastTheLimitsIsNotSavedSinceItCouldNotBeLoaded() {
    World world =
        Games.world(binder -> SceneBinder.on(binder).limits(Limits.DEFAULT.withObjects(2)));
    world.module(Entities.class).spawn(ComponentSet.EMPTY, 3);

    assertThatThrownBy(() -> save(world)).hasMessageContaining("more than 2 objects");
  }
}
