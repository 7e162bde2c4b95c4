package dev.orrery.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.scene.Parts.Box;
import dev.orrery.scene.Parts.Homing;
import dev.orrery.scene.Parts.Links;
import dev.orrery.scene.Parts.Mood;
import dev.orrery.scene.Parts.Spinner;
import dev.orrery.scene.Parts.Values;
import dev.orrery.scene.Parts.Velocity;
import dev.orrery.scene.Parts.Weapon;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Value;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Old files in new programs. The files under v1/ are what version 1 wrote: never change them. */
class EvolutionTest {
  private final Rig rig = new Rig();

  private static Value halfTurns(Value fields) {
    Value turns = fields.get("turns");
    return turns == null
        ? fields
        : fields.without("turns").with("speed", Value.of(turns.asFloat() * 2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"level.scene.json", "prefabs/turret.prefab.json", "prefabs/tank.prefab.json"})
  void versionOneFilesAreWrittenBackByteForByte(String file) throws IOException {
    rig.scenes.load(new AssetPath(file));

    try (InputStream in = getClass().getResourceAsStream("/v1/" + file)) {
      assertThat(rig.save()).isEqualTo(new String(in.readAllBytes(), UTF_8));
    }
  }

  @Test
  void theVersionOneLevelStillMeansTheSame() {
    rig.scenes.load(new AssetPath("level.scene.json"));

    GameObject guard = rig.world.findByKey("guard");
    GameObject barrel = rig.named("barrel");
    assertThat(rig.world.objectCount()).isEqualTo(7);
    assertThat(guard.name()).isEqualTo("Wächter");
    assertThat(guard.transform().x()).isEqualTo(1.5f);
    assertThat(guard.transform().isInterpolated()).isTrue();
    assertThat(guard.require(Links.class).gun).isSameAs(barrel.get(Weapon.class));
    assertThat(barrel.require(Weapon.class).ammo).isEqualTo(50);
    assertThat(rig.data(guard, Velocity.class)).isEqualTo(new Velocity(1, -0f));
    assertThat(rig.data(guard, Homing.class)).isEqualTo(new Homing(barrel.id(), Mood.ANGRY));
    Values values = rig.named("values").require(Values.class);
    assertThat(values.shape).isEqualTo(new Box(2, 3));
    assertThat(values.table).containsEntry("a", List.of(1L, Long.MIN_VALUE));
    assertThat(values.matrix.m30()).isEqualTo(7);
    assertThat(values.isEnabled()).isFalse();
  }

  @Test
  void formerNamesCarryTypesFieldsAndConstantsOver() {
    Weapon gun =
        rig.loadOne("{'components': [{'$type': 'Cannon', 'bullets': 9, 'mood': 'MAD'}]}")
            .require(Weapon.class);

    assertThat(gun.ammo).isEqualTo(9);
    assertThat(rig.compact()).contains("{'$type':'Gun','ammo':9,'mood':'ANGRY'");
  }

  @Test
  void aMigrationRunsOnceAndOnlyOnOlderData() {
    Rig newer =
        new Rig(
            binder -> SceneBinder.on(binder).migration(Spinner.class, 1, EvolutionTest::halfTurns));

    newer.loadOne("{'name': 'a', 'components': [{'$type': 'Spinner', 'turns': 3}]}");

    assertThat(newer.compact()).contains("{'$type':'Spinner','$version':2,'speed':6}");
    assertThat(newer.reloaded().save()).isEqualTo(newer.save());
    assertThat(rig.error(newer.save()).message()).contains("has version 2", "newer program");
    assertThat(
            newer
                .error(Rig.scene("{'components': [{'$type': 'Spinner', 'turns': 'x'}]}"))
                .message())
        .contains("migration of Spinner from version 1 failed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-", "+1", "01", "1.", ".5", "1,5", "1e", "1e+", "1 ", "NaN"})
  void aMigrationCannotMakeANumberThatNoReaderWouldAccept(String spelling) {
    assertThatThrownBy(() -> Value.number(spelling)).hasMessageContaining("not a number in JSON");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-0.0", "10", "1.50", "1e5", "2.5E-07"})
  void aNumberKeepsItsSpelling(String spelling) {
    assertThat(Value.number(spelling)).hasToString(spelling);
  }

  @Test
  void aGapInMigrationsFailsAtInjectorCreation() {
    assertThatThrownBy(
            () -> new Rig(binder -> SceneBinder.on(binder).migration(Spinner.class, 2, f -> f)))
        .hasMessageContaining("where one from version 1 is due");
  }

  @Test
  void removedFieldsAreReportedAndKeptAtAnyDepth() {
    Scene scene =
        rig.load(
            Rig.scene(
                """
                {'layer': 3, 'components': [{'$type': 'Links', 'range': 1.50,
                  'route': [{'at': [0, 0, 0], 'pause': 1, 'marker': null, 'hurry': true}]},
                  {'$type': 'Velocity', 'x': 1, 'z': 9}]}\
                """));

    assertThat(scene.problems())
        .extracting(Problem::field)
        .containsExactly("layer", "Links.range", "Links.route[0].hurry", "Velocity.z");
    assertThat(rig.compact())
        .contains("'layer':3", "'range':1.50", "'marker':null,'hurry':true", "'x':1,'z':9");
    assertThat(rig.reloaded().save()).isEqualTo(rig.save());
  }

  @Test
  void aTypeThatIsNotInstalledIsWrittenBackUnchangedInItsPlace() {
    String foreign =
        "{'z':[1.10,1e400,{'deep':null}],'$type':'Spinnr','$version':7,'A':12345678901234567890123}";

    Scene scene =
        rig.load(
            Rig.scene(
                "{'components': [{'$type': 'Spinner'}, " + foreign + ", {'$type': 'Spinner'}]}"));

    assertThat(scene.problems()).extracting(Problem::suggestion).containsExactly("Spinner");
    assertThat(rig.compact()).contains("'Spinner'}," + foreign + ",{'$type':'Spinner'");
  }

  @Test
  void aReferenceToATypeThatIsNotInstalledIsWrittenBackUntilItsFieldIsSet() {
    GameObject tower =
        rig.loadOne(
            """
            {'id': 4, 'components': [{'$type': 'Laser'},
              {'$type': 'Links', 'gun': '4:Laser', 'wired': [null, '4:Laser', '4:Links']}]}\
            """);
    Links links = tower.require(Links.class);

    assertThat(links.gun).isNull();
    assertThat(rig.compact()).contains("'gun':'4:Laser'", "'wired':[null,'4:Laser','4:Links']");
    assertThat(rig.reloaded().save()).isEqualTo(rig.save());

    links.gun = tower.add(Weapon.class);
    assertThat(rig.compact()).contains("'gun':'4:Gun#");
  }
}
