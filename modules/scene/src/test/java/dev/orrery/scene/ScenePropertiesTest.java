package dev.orrery.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.orrery.scene.Parts.Values;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ScenePropertiesTest {
  private static Rig level() {
    Rig rig = new Rig();
    rig.scenes.load(new AssetPath("level.scene.json"));
    return rig;
  }

  private static Rig edited(Rig rig, long seed, int count) {
    RandomEdits edits = new RandomEdits(rig, seed);
    for (int i = 0; i < count; i++) {
      edits.next();
    }
    return rig;
  }

  /** Chooses an instance, and some of its overrides. */
  private static List<PrefabOverride> someOverrides(Rig rig, Random random) {
    List<GameObject> roots =
        rig.objects().stream().filter(object -> rig.editing.prefabOf(object) != null).toList();
    Assume.that(!roots.isEmpty());
    boolean all = random.nextBoolean();
    List<PrefabOverride> some =
        rig.prefabs.overridesOfInstance(roots.get(random.nextInt(roots.size()))).stream()
            .filter(each -> all || random.nextBoolean())
            .toList();
    Assume.that(!some.isEmpty());
    return some;
  }

  @Property(seed = "41", tries = 150)
  void anyWorldLoadsAsItWasSavedAndSavesToTheSameBytes(
      @ForAll long seed, @ForAll @IntRange(min = 5, max = 40) int count) {
    Rig rig = edited(level(), seed, count);

    Rig loaded = rig.reloaded();

    assertThat(Worlds.describe(loaded)).isEqualTo(Worlds.describe(rig));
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

  @Property(seed = "44", tries = 40)
  void aGradualLoadGivesTheWorldOfAPlainOne(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 9) int objects) {
    Rig rig = edited(level(), seed, 25);
    Rig gradual = rig.another();

    SceneLoad load =
        gradual.scenes.loadGradually(Source.of("test.scene.json", rig.save()), Runnable::run);
    while (!load.advance(objects)) {
      gradual.world.update(0);
    }

    assertThat(Worlds.describe(gradual)).isEqualTo(Worlds.describe(rig));
    assertThat(gradual.save()).isEqualTo(rig.save());
  }

  @Property(seed = "45", tries = 40)
  void anySceneSavedWithoutItsPrefabsLosesNothing(@ForAll long seed) {
    Rig rig = edited(level(), seed, 30);
    Rig without = rig.another();
    without.scenes.setAssetRoot(AssetRoot.classPath("nothing"));

    without.prefabs.open(Source.of("test.scene.json", rig.save()));

    assertThat(without.save()).isEqualTo(rig.save());
  }

  @Property(seed = "46", tries = 40)
  void revertingTakesAwayWhatWasChosenAndLeavesNothingDangling(@ForAll long seed) {
    Rig rig = edited(level(), seed, 30);
    List<PrefabOverride> chosen = someOverrides(rig, new Random(seed));

    Rig reverted = rig.another();
    List<Problem> warnings = reverted.editing.load(rig.prefabs.revert(chosen), "test.scene.json");

    assertThat(warnings)
        .noneMatch(warning -> warning.message().matches(".*(reference|override|parent).*"));
    for (PrefabOverride gone : chosen) {
      GameObject object = reverted.editing.find(rig.editing.idOf(gone.object()));
      assertThat(object == null).isEqualTo(gone.kind() == PrefabOverride.Kind.ADDED_OBJECT);
      if (object != null) {
        assertThat(countLike(gone, reverted.prefabs.overridesOf(object)))
            .isEqualTo(
                countLike(gone, rig.prefabs.overridesOf(gone.object()))
                    - countLike(
                        gone,
                        chosen.stream().filter(each -> each.object() == gone.object()).toList()));
      }
    }
  }

  private static long countLike(PrefabOverride one, List<PrefabOverride> all) {
    return all.stream().filter(each -> each.label().equals(one.label())).count();
  }

  @Property(seed = "47", tries = 40)
  void applyingChangesNothingInTheInstance(@ForAll long seed) throws IOException {
    Path assets = Files.createTempDirectory("prefabs");
    try {
      Rig rig = new Rig().in(assets);
      GameObject tank = rig.loadOne("{'prefab': 'prefabs/tank.prefab.json'}, {'name': 'base'}");
      RandomEdits edits = new RandomEdits(rig, seed);
      for (int i = 0; i < 25 && tank.isAlive(); i++) {
        edits.nextWithoutNewInstances();
      }
      Random random = new Random(seed);
      List<PrefabOverride> chosen = someOverrides(rig, random);
      GameObject member =
          chosen.get(0).kind() == PrefabOverride.Kind.ADDED_OBJECT
              ? chosen.get(0).object().parent()
              : chosen.get(0).object();
      List<AssetPath> prefabs = rig.prefabs.prefabsOf(member);

      Rig after = rig.applied(chosen, prefabs.get(random.nextInt(prefabs.size())));

      assertThat(Worlds.describeById(after)).isEqualTo(Worlds.describeById(rig));
      assertThat(after.another().load(after.save()).problems())
          .noneMatch(warning -> warning.message().matches(".*(reference|override|parent).*"));
    } finally {
      MoreFiles.deleteRecursively(assets, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
