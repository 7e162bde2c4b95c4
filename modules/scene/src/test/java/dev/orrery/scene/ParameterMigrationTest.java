package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Value;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParameterMigrationTest {
  /** Version 1 had {@code centimetres}, and {@code delay} in milliseconds. */
  static final class Door extends Component {
    float width = 1;
    float delay;
  }

  private static final String PARAMETERS =
      "{'parameters': {'size': {'object': 1, 'component': 'Door', 'field': 'centimetres'}, 'wait': {'object': 1, 'component': 'Door', 'field': 'delay'}},";
  private static final String INSTANCE =
      "{'id': 1, 'prefab': 'door.prefab.json', 'parameters': {'size': 250, 'wait': 500}}";

  private final Rig rig =
      new Rig(
          binder -> {
            ComponentBinder.on(binder).noUpdate(Door.class);
            SceneBinder.on(binder)
                .migration(
                    Door.class,
                    1,
                    fields ->
                        scale(scale(fields, "centimetres", "width", 100), "delay", "delay", 1000));
          });
  private AssetPath door;

  private static Value scale(Value fields, String from, String to, int divisor) {
    Value old = fields.get(from);
    return old == null ? fields : fields.without(from).with(to, Value.of(old.asFloat() / divisor));
  }

  @BeforeEach
  void writeTheOldPrefab(@TempDir Path assets) {
    String text =
        PARAMETERS.replace('\'', '"')
            + Rig.scene(
                    "{'id': 1, 'name': 'door', 'components': [{'$type': 'Door', 'centimetres': 90, 'delay': 0}]}")
                .substring(1);
    door = rig.in(assets).write("door.prefab.json", text.getBytes(StandardCharsets.UTF_8));
  }

  private static void assertMigrated(Rig in) {
    assertThat(in.named("door").require(Door.class))
        .extracting(each -> each.width, each -> each.delay)
        .containsExactly(2.5f, 0.5f);
  }

  @Test
  void aValueIsMigratedOnce() {
    assertThat(rig.load(Rig.scene(INSTANCE)).problems()).isEmpty();

    assertMigrated(rig);
    assertMigrated(rig.reloaded());
    assertThat(rig.reloaded().save()).isEqualTo(rig.save());
  }

  @Test
  void anOldSceneIsStillMigratedAfterItsPrefabWasSavedAgain() {
    String text = rig.editPrefab(door, root -> {});

    assertThat(text).contains("'field':'width','valueVersion':1,'valueField':'centimetres'");
    assertThat(rig.editPrefab(door, root -> {})).isEqualTo(text);
    assertThat(rig.load(Rig.scene(INSTANCE)).problems()).isEmpty();
    assertMigrated(rig);
  }

  @Test
  void codeGivesTheValuesOfToday() {
    rig.scenes.prefab(door).with("size", 2.5f).with("wait", 0.5f).instantiate();

    assertMigrated(rig);
    assertMigrated(rig.reloaded());
  }

  @Test
  void aMigrationThatFailsIsAnErrorAtTheParameter() {
    Problem error = rig.error(Rig.scene(INSTANCE.replace("250", "'wide'")));

    assertThat(error.message()).contains("migration of Door");
    assertThat(error.line()).isEqualTo(2);
  }
}
