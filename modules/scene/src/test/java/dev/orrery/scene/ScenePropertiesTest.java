package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.scene.Parts.Values;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.CollectionTags;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Quaternionf;
import org.joml.Vector3f;

class ScenePropertiesTest {
  private static Rig level() {
    Rig rig = new Rig();
    rig.scenes.load(new AssetPath("level.scene.json"));
    return rig;
  }

  /** Describes a world by walking it, with no use of ids, prefabs or the scene writer. */
  private static List<String> describe(Rig rig) {
    List<GameObject> all = rig.objects();
    Encoder encoder =
        new Encoder(
            (type, target) -> {
              if (target instanceof Component c) {
                return c.isAlive()
                    ? Value.of(all.indexOf(c.owner()) + ":" + c.owner().components().indexOf(c))
                    : Value.NULL;
              }
              int index = all.indexOf(target instanceof Long id ? rig.world.find(id) : target);
              return index < 0 ? Value.NULL : Value.of(index);
            },
            new Problems(""),
            CollectionTags.basic(),
            null);
    List<String> lines = new ArrayList<>();
    for (GameObject o : all) {
      Vector3f p = o.transform().position(new Vector3f());
      Vector3f s = o.transform().scale(new Vector3f());
      Quaternionf q = o.transform().rotation(new Quaternionf());
      lines.add(
          List.of(
                  all.indexOf(o.parent()),
                  o.name(),
                  o.tags(),
                  o.isEnabled(),
                  p.x,
                  p.y,
                  p.z,
                  s.x,
                  q.z,
                  q.w)
              + o.key());
      for (Object c : rig.editing.components(o)) {
        boolean enabled = !(c instanceof Component instance) || instance.isEnabled();
        lines.add(
            c.getClass() + " " + enabled + encoder.encode(rig.editing.typeOf(c.getClass()), c));
      }
    }
    return lines;
  }

  @Property(seed = "41", tries = 150)
  void anyWorldLoadsAsItWasSavedAndSavesToTheSameBytes(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 40) int count) {
    Rig rig = level();
    RandomEdits edits = new RandomEdits(rig, seed);
    for (int i = 0; i < count; i++) {
      edits.next();
    }

    Rig loaded = rig.reloaded();

    assertThat(describe(loaded)).isEqualTo(describe(rig));
    assertThat(loaded.save()).isEqualTo(rig.save());
  }

  @Property(seed = "42", tries = 100)
  void anyEditsUndoneGiveTheBytesOfEachEarlierState(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 25) int count) {
    Rig rig = level();
    RandomEdits edits = new RandomEdits(rig, seed);
    Deque<String> states = new ArrayDeque<>();
    Deque<Runnable> undos = new ArrayDeque<>();
    for (int i = 0; i < count; i++) {
      states.push(rig.save());
      undos.push(edits.next());
    }

    while (!undos.isEmpty()) {
      undos.pop().run();
      assertThat(rig.save()).isEqualTo(states.pop());
    }
  }

  @Property(seed = "43", tries = 300)
  void anyBitsAndTextSurvive(@ForAll int floatBits, @ForAll long doubleBits, @ForAll String text) {
    Rig rig = new Rig();
    Values values = rig.world.createObject("v").add(Values.class);
    values.single = Float.intBitsToFloat(floatBits);
    values.precise = Double.longBitsToDouble(doubleBits);
    values.text = text;

    Values loaded = rig.reloaded().named("v").require(Values.class);

    assertThat(Float.floatToRawIntBits(loaded.single))
        .isEqualTo(Float.floatToIntBits(values.single));
    assertThat(Double.doubleToRawLongBits(loaded.precise))
        .isEqualTo(Double.doubleToLongBits(values.precise));
    assertThat(loaded.text).isEqualTo(text);
  }
}
