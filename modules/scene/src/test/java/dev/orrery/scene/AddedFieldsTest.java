package dev.orrery.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.managers.ComponentBinder;
import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fixture was saved before these classes had {@code reach}, {@code off} and the rest. */
class AddedFieldsTest {
  record Blink(int on, int off) {}

  static final class Shade {
    int red;
    float alpha = 1;
  }

  static final class Stand {
    final Shade shade = new Shade();

    Stand() {
      shade.alpha = 0.5f;
    }
  }

  static final class Lamp extends Component {
    int power;
    List<Blink> blinks = new ArrayList<>();
    Shade shade;
    float reach = 5;
    final Vector2f offset = new Vector2f(0, 2);
    List<String> groups = new ArrayList<>(List.of("street"));
    GameObject toggle;
    Stand stand;
  }

  static final class Badge extends Component {
    UUID serial = UUID.randomUUID();
  }

  private final Rig rig =
      new Rig(
          binder -> {
            ComponentBinder.on(binder).noUpdate(Lamp.class);
            ComponentBinder.on(binder).noUpdate(Badge.class);
          });

  private String openTheFixture() throws IOException {
    AssetPath path = new AssetPath("street.scene.json");
    assertThat(rig.scenes.load(path).problems()).isEmpty();
    try (InputStream in = rig.scenes.assetRoot().open(path)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  @Test
  void anEditOfAnOlderFileChangesOnlyItsOwnLine() throws IOException {
    String before = openTheFixture();

    rig.named("second").require(Lamp.class).power = 75;

    assertThat(rig.save()).isEqualTo(before.replace("\"power\": 60", "\"power\": 75"));
  }

  @Test
  void aNewFieldIsWrittenOnceItChangesAndUndoTakesItOutAgain() throws IOException {
    String before = openTheFixture();
    GameObject first = rig.named("first");
    Fragment undo = rig.editing.captureObjects(List.of(first));
    Lamp lamp = first.require(Lamp.class);

    lamp.reach = 0;
    lamp.offset.x = 1;
    lamp.groups.clear();
    lamp.shade.alpha = 0;
    lamp.blinks.add(new Blink(3, 4));
    rig.set(first, Parts.Velocity.class, "y", 2f);

    assertThat(rig.compact())
        .contains(
            "'blinks':[{'on':1},{'on':3,'off':4}],'shade':{'red':3,'alpha':0},'reach':0,'offset':[1,2],'groups':[]},{'$type':'Velocity','x':1,'y':2}");
    rig.editing.apply(undo);
    assertThat(rig.save()).isEqualTo(before);
  }

  @Test
  void aNewComponentStatesEveryField() {
    rig.world.createObject("new").add(Lamp.class);

    assertThat(rig.compact()).contains("'reach':5", "'toggle':null");
  }

  @Test
  void aValueThatEachInstanceGetsAnewIsSaved() {
    Badge badge = rig.loadOne("{'components': [{'$type': 'Badge'}]}").require(Badge.class);

    assertThat(rig.reloaded().objects().get(0).require(Badge.class).serial).isEqualTo(badge.serial);
  }

  @Test
  void aValueThatAnOuterInitializerWouldReplaceIsSaved() {
    GameObject lamp = rig.loadOne("{'components': [{'$type': 'Lamp', 'stand': {'shade': {}}}]}");

    lamp.require(Lamp.class).stand.shade.alpha = 1;

    assertThat(rig.reloaded().objects().get(0).require(Lamp.class).stand.shade.alpha).isEqualTo(1);
  }

  @Test
  void overridesAndAddedComponentsGainNoFieldsEither(@TempDir Path assets) {
    rig.in(assets).write("lamp", "{'components': [{'$type': 'Lamp'}]}");
    String keys =
        "'change':[{'$type':'Lamp','shade':{'red':1}}],'components':[{'$type':'Gun','ammo':1}]";

    rig.loadOne("{'prefab': 'lamp', " + keys + "}");

    assertThat(rig.compact()).contains(keys);
  }
}
