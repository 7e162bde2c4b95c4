package dev.orrery.scene;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.world.GameObject;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TolerantReadingTest {
  private static final String CLEAN =
      Rig.scene(
          """
          {'id': 1, 'name': 'Tür 門 🚪', 'position': [1.0, 0.5, 0], 'components': [
            {'$type': 'Gun', 'ammo': 3, 'mood': 'ANGRY', 'sound': 'sfx/bang.ogg'}]},
          {'id': 2, 'parent': 1, 'prefab': 'prefabs/turret.prefab.json'}\
          """);

  private static String loadAndSave(byte[] bytes) {
    Rig rig = new Rig();
    assertThat(rig.scenes.load(Source.of("typed", bytes)).problems()).isEmpty();
    return rig.save();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void anyUnicodeEncodingLoadsWithOrWithoutAByteOrderMark(String encoding) {
    String clean = loadAndSave(CLEAN.getBytes(UTF_8));

    assertThat(clean).contains("Tür 門 🚪");
    assertThat(loadAndSave(CLEAN.getBytes(Charset.forName(encoding)))).isEqualTo(clean);
    assertThat(loadAndSave(("\uFEFF" + CLEAN).getBytes(Charset.forName(encoding))))
        .isEqualTo(clean);
  }

  static Stream<String> typedForms() {
    return Stream.of(
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('"', '\'') + "/* Tür 🚪 */",
        "// level\n" + CLEAN.replace("\n", " /* note */ // more\n") + "\n# end",
        CLEAN.replace("}", ",}").replace("0]", "0,]").replace("\n]", ",]"),
        CLEAN
            .replace("\"name\"", "\"Name\"")
            .replace("ammo", "AMMO")
            .replace("objects", "Objects")
            .replace("$type", "$Type"),
        CLEAN.replace("ANGRY", "angry").replace("Gun", "gun"),
        CLEAN.replace("1.0", "1").replace(": 3", ": 3.0"),
        CLEAN
            .replace("1.0", "\" 1 \"")
            .replace(": 3", ": \"3\"")
            .replace("\"id\": 1", "\"id\": \"1\""),
        CLEAN.replace("1.0", "+1.").replace("0.5", ".5"),
        CLEAN.replace("[1.0, 0.5, 0]", "[1, 5e-1]"),
        CLEAN.replace("[1.0, 0.5, 0]", "{\"Y\": 0.5, \"x\": 1}"),
        CLEAN.replace("/", "\\\\"),
        CLEAN.replace("prefabs/", "./prefabs//"),
        CLEAN.replace("\"name\"", "name").replace("\"ANGRY\"", "'ANGRY'"),
        """
        {"objects": [{"prefab": "prefabs/turret.prefab.json", "parent": 1, "id": 2},
          {"components": [{"sound": "sfx/bang.ogg", "mood": "ANGRY", "ammo": 3, "$type": "Gun"}],
           "position": [1, 0.5, 0], "name": "Tür 門 🚪", "id": 1}], "version": 1, "format": "orrery-scene"}\
        """);
  }

  @ParameterizedTest
  @MethodSource("typedForms")
  void aFileAsPeopleTypeItLoadsLikeACleanOne(String typed) {
    assertThat(typed).isNotEqualTo(CLEAN);
    assertThat(loadAndSave(typed.getBytes(UTF_8))).isEqualTo(loadAndSave(CLEAN.getBytes(UTF_8)));
  }

  @Test
  void transformsHaveShorthandsFor2d() {
    GameObject object =
        new Rig().loadOne("{'rotation': 90, 'scale': [2, 3], 'components': [{'$type': 'Gun'}]}");

    assertThat(object.transform().rotationZ()).isCloseTo((float) Math.PI / 2, within(1e-6f));
    assertThat(object.transform().scale(new Vector3f())).isEqualTo(new Vector3f(2, 3, 1));
    assertThat(object.require(Weapon.class).ammo)
        .as("an absent field keeps its default")
        .isEqualTo(6);
  }

  @Test
  void aLegacyEncodingIsNamedWithItsPosition() {
    byte[] bytes = Rig.scene("{'name': 'Tür'}").getBytes(ISO_8859_1);

    assertThatThrownBy(() -> new Rig().scenes.load(Source.of("old", bytes)))
        .isInstanceOf(SceneException.class)
        .hasMessageStartingWith("old:2:13: error:")
        .hasMessageContaining("save it as UTF-8");
  }
}
