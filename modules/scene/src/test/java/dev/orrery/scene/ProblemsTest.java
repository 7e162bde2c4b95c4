package dev.orrery.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest {
  static final class Broken extends Component {
    Broken() {
      throw new IllegalStateException("out of order");
    }
  }

  static final class NeverRegistered extends Component {
    NeverRegistered() {
      throw new AssertionError("A file made an unregistered class.");
    }
  }

  private final Rig rig = new Rig();

  @Test
  void aProblemGivesFileLineColumnObjectFieldAndSuggestion() {
    Scene scene =
        rig.load(
            Rig.scene(
                "{'id': 3, 'name': 'fan', 'components': [\n  {'$type': 'Spinner', 'sped': 4}]}"));

    assertThat(scene.problems())
        .containsExactly(
            new Problem(
                Problem.Severity.WARNING,
                "test.scene.json",
                3,
                32,
                "3 \"fan\"",
                "Spinner.sped",
                "There is no field \"sped\" in Spinner. It has no effect.",
                "speed"));
    assertThat(scene.problems().get(0).toString())
        .startsWith("test.scene.json:3:32: warning: object 3 \"fan\", Spinner.sped: There")
        .endsWith("Did you mean \"speed\"?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'name': 'a', 'name': 'b'}                                | Duplicate key "name"
          {'name': 'a', 'Name': 'b'}                                | duplicate of the key on line 2
          {'components': [{'$type': 'Gun', 'ammo': 1, 'bullets': 2}]} | by a former name
          {'components': [{'$type': 'Spinner', 'speed': '1,5'}]}    | "1,5" has a comma
          {'components': [{'$type': 'Spinner', 'speed': 1,5}]}      | 1,5 looks like a number with a comma
          {'scale': 1,25, 'name': 'a'}                              | 1,25 looks like a number with a comma
          {'position': [1,5, 2, 0]}                                 | If a comma is meant for decimals
          {'components': [{'$type': 'Gun', 'ammo': 1.5}]}           | Expected a whole number
          {'components': [{'$type': 'Gun', 'ammo': 3000000000}]}    | from -2147483648 to 2147483647
          {'components': [{'$type': 'Gun', 'ammo': 1e999999999}]}   | Expected a whole number
          {'components': [{'$type': 'Gun', 'ammo': null}]}          | Expected a number, but found null
          {'components': [{'$type': 'Spinner', 'speed': 1e60}]}     | too large for a float
          {'components': [{'$type': 'Gun', 'mood': 'ANGYR'}]}       | Did you mean "ANGRY"?
          {'components': [{'$type': 'Gun', 'sound': 'a\\top.ogg'}]} | single backslash
          {'components': [{'$type': 'Gun', 'sound': 'a\\pop.ogg'}]} | In a path, write /
          {'components': [{'type': 'Gun'}]}                         | Did you mean "$type"?
          {'components': [{'$type': 'Velocity'}, {'$type': 'Velocity'}]} | has two of Velocity
          {'components': [{'$type': 'Links', 'target': 'door'}]}    | Expected a reference
          {'components': [{'$type': 'Values', 'shape': {'$type': 'Cirlce'}}]} | Did you mean "Circle"?
          {'id': 1}, {'id': 1}                                      | Duplicate id 1
          {'key': 'k'}, {'key': 'k'}                                | has the key "k" too
          {'overrides': []}                                         | has no place in an object without "prefab"
          {'parent': 5}                                             | The file has no object 5
          {'id': 1, 'parent': 2}, {'id': 2, 'parent': 1}            | its own ancestor
          {'rotation': [0, 0, 0, 0]}                                | For none, write [0, 0, 0, 1]
          {'name': “a”}                                             | typographic quote
          {'prefab': 'nowhere.json'}                                | no such file in the asset root
          7                                                         | Expected an object in { }
          """)
  void whatIsWrongOrAmbiguousIsNamedAndNothingIsLoaded(String objects, String message) {
    assertThat(rig.error(Rig.scene("{'name': 'fine'}, " + objects)).toString()).contains(message);
    assertThat(rig.world.objectCount()).isZero();
  }

  @Test
  void allErrorsComeTogether() {
    assertThatThrownBy(() -> rig.load(Rig.scene("{'enabled': 'maybe'},\n{'tags': 3}")))
        .hasMessageContainingAll(":2:13: error: enabled", ":3:10: error: tags");
  }

  @Test
  void aNewerFormatIsRefusedWhateverElseItHolds() {
    assertThatThrownBy(
            () -> rig.load("{\"objects\": [7], \"version\": 3, \"format\": \"orrery-scene\"}"))
        .isInstanceOfSatisfying(
            SceneException.class,
            e ->
                assertThat(e.problems())
                    .singleElement()
                    .asString()
                    .contains("version 3, which is newer"));
  }

  @Test
  void aFileCutOffAnywhereGivesAPositionAndLeavesTheWorldUnchanged() {
    Rig source = rig.another();
    source.scenes.load(new AssetPath("level.scene.json"));
    byte[] whole = source.save().getBytes(UTF_8);
    Rig untouched = rig.another();

    for (int length = 0; length < whole.length - 1; length++) {
      Source cut = Source.of("cut", Arrays.copyOf(whole, length));
      SceneException e = catchThrowableOfType(SceneException.class, () -> rig.scenes.load(cut));
      Problem last = e.problems().get(e.problems().size() - 1);
      assertThat(last.line()).as("line of %s", last).isPositive();
      assertThat(last.column()).isPositive();
    }
    assertThat(rig.world.createObject("next").id())
        .isEqualTo(untouched.world.createObject("next").id());
  }

  @Test
  void aConstructorThatThrowsUndoesTheLoad() {
    Rig broken = new Rig(binder -> ComponentBinder.on(binder).noUpdate(Broken.class));

    Problem error =
        broken.error(
            Rig.scene("{'key': 'k'},\n{'name': 'lift', 'components': [{'$type': 'Broken'}]}"));

    assertThat(error.toString()).contains(":3:1", "\"lift\", Broken", "out of order");
    assertThat(broken.world.objectCount()).isZero();
    assertThat(broken.world.findByKey("k")).isNull();
  }

  @Test
  void aClassThatIsNotRegisteredIsNeverMade() {
    GameObject object =
        rig.loadOne("{'components': [{'$type': '" + NeverRegistered.class.getName() + "'}]}");

    assertThat(object.components()).isEmpty();
  }

  @Test
  void aMissingFileOrAFolderIsOurOwnError(@TempDir Path folder) {
    assertThatThrownBy(() -> rig.scenes.load(folder.resolve("none.json")))
        .isInstanceOf(SceneException.class)
        .hasMessageContainingAll("none.json", "no such file");
    assertThatThrownBy(() -> rig.scenes.load(folder)).isInstanceOf(SceneException.class);
  }

  @Test
  void limitsOnSizeObjectsAndNestingAreEnforced() {
    Rig strict =
        new Rig(
            binder ->
                SceneBinder.on(binder).limits(Limits.DEFAULT.withFileBytes(600).withObjects(2)));

    assertThat(strict.error(Rig.scene(" ".repeat(600))).message()).contains("limit of 600 bytes");
    assertThat(strict.error(Rig.scene("{}, {}, {}")).message())
        .contains("more objects than the limit of 2");
    assertThat(rig.error(Rig.scene("[".repeat(100_000))).message()).contains("limit of 200");
    assertThat(strict.load(Rig.scene("{}, {}")).roots()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'position': [1, 'NaN', 0]",
        "'position': ['-Infinity', 0]",
        "'scale': 'Infinity'",
        "'rotation': 'NaN'"
      })
  void aTransformThatIsNotFiniteIsAWarningAtItsLine(String transform) {
    Scene scene = new Rig().load(Rig.scene("{'name': 'lost',\n" + transform + "}"));

    assertThat(scene.problems())
        .singleElement()
        .asString()
        .contains("test.scene.json:3:", "lost", "is not finite");
  }
}
